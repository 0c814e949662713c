/** Commands that change who is in the club. */
@NullMarked
package ttt.cli.commands.players;

import org.jspecify.annotations.NullMarked;
