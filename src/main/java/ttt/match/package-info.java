/** A game being played: seats, turns, computer replies, undo, resigning and rematch. */
@NullMarked
package ttt.match;

import org.jspecify.annotations.NullMarked;
