/** The entry point, the list of commands, and the help. */
@NullMarked
package ttt.cli;

import org.jspecify.annotations.NullMarked;
