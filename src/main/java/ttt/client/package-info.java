/** A match that lives on a server. */
@NullMarked
package ttt.client;

import org.jspecify.annotations.NullMarked;
