/** Full-screen views, with keyboard and mouse input. */
@NullMarked
package ttt.terminal.screen;

import org.jspecify.annotations.NullMarked;
