/** The JSON shapes that scripts, bots and the web page rely on. */
@NullMarked
package ttt.protocol;

import org.jspecify.annotations.NullMarked;
