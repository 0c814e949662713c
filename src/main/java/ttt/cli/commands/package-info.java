/** What the commands share. The commands are in a package for each subject. */
@NullMarked
package ttt.cli.commands;

import org.jspecify.annotations.NullMarked;
