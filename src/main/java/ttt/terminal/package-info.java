/** Drawing and input for any match, line by line or on a full screen. */
@NullMarked
package ttt.terminal;

import org.jspecify.annotations.NullMarked;
