/** The JSON shapes that scripts, bots and the web page rely on. */
@NullMarked
package ttt.json;

import org.jspecify.annotations.NullMarked;
