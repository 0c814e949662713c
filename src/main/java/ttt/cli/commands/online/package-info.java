/** Commands that host or join online games. */
@NullMarked
package ttt.cli.commands.online;

import org.jspecify.annotations.NullMarked;
