/** One class for each subcommand, their wiring, and the exit codes. */
@NullMarked
package ttt.cli;

import org.jspecify.annotations.NullMarked;
