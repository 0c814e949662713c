/** Views that read and write lines, as text or as JSON. */
@NullMarked
package ttt.terminal.line;

import org.jspecify.annotations.NullMarked;
