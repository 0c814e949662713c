/** Commands that show or correct scores and finished games. */
@NullMarked
package ttt.cli.commands.results;

import org.jspecify.annotations.NullMarked;
