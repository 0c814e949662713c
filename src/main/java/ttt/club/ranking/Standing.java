package ttt.club.ranking;

import org.jspecify.annotations.Nullable;
import ttt.club.Score;

/**
 * A player in a table.
 *
 * @param rating null unless the table is by rating
 */
public record Standing(String name, Score score, @Nullable Rating rating) {}
