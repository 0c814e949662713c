package ttt.club.history;

import java.util.List;

/**
 * Every game that has not been voided, once, in the order played.
 *
 * @param generation stays the same as long as games are only added at the end
 */
public record GameResults(List<GameResult> games, long generation) {}
