/** Tab completion for bash, zsh and fish. */
@NullMarked
package ttt.cli.completion;

import org.jspecify.annotations.NullMarked;
