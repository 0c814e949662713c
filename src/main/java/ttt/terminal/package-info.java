/** The console, the move loop, and the board drawing and wording that all views share. */
@NullMarked
package ttt.terminal;

import org.jspecify.annotations.NullMarked;
