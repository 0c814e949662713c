package ttt.ai.solver;

import ttt.game.Square;

/** A position's value and a move that keeps it. With an unknown value, the move is a best guess. */
public record Verdict(Value value, Square best) {}
