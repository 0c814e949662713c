package ttt.ai;

import ttt.ai.solver.Value;
import ttt.game.Square;

/**
 * A move that a {@link Review} marks. At least one of its two values is proved.
 *
 * @param number counted from 1
 * @param before what the mover could have had by playing {@code better}; unknown if that move was
 *     only not refuted
 * @param after what the move left them; unknown if it was only not shown to keep a win
 * @param reason what the move did, such as "allows a fork"
 */
public record Mistake(
    int number, Square move, Square better, Value before, Value after, String reason) {}
