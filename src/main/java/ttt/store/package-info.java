/** The JSON-file repositories and their file records. */
@NullMarked
package ttt.store;

import org.jspecify.annotations.NullMarked;
