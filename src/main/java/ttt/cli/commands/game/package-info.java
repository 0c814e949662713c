/** Commands that play, explain and study the game. */
@NullMarked
package ttt.cli.commands.game;

import org.jspecify.annotations.NullMarked;
