package ttt.club.roster;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import ttt.game.DrawRule;
import ttt.game.Rules;
import ttt.game.UsageException;

/**
 * The club's settings. Each is null until someone sets it.
 *
 * @param winLength null also stands for the whole line
 */
public record Settings(
    @Nullable Integer size,
    @Nullable Integer maxSize,
    @Nullable Integer winLength,
    @Nullable DrawRule draw,
    @Nullable RankBy rankBy) {
  public static final int DEFAULT_MAX_SIZE = 6;
  public static final Settings UNSET = new Settings(null, null, null, null, null);

  public Settings {
    if (size != null) {
      Rules.checkSize("The board size", size);
    }
    if (maxSize != null) {
      Rules.checkSize("The largest board size", maxSize);
    }
    if (winLength != null) {
      Rules.checkSize("The win length", winLength);
    }
  }

  public int sizeOrDefault() {
    return requireNonNullElse(size, Rules.DEFAULT_SIZE);
  }

  public int maxSizeOrDefault() {
    return requireNonNullElse(maxSize, DEFAULT_MAX_SIZE);
  }

  public DrawRule drawOrDefault() {
    return requireNonNullElse(draw, DrawRule.FULL);
  }

  public RankBy rankByOrDefault() {
    return requireNonNullElse(rankBy, RankBy.WIN_RATE);
  }

  /** These settings, with each one that is set in {@code given} replaced. */
  public Settings overriddenBy(Settings given) {
    return new Settings(
        given.size != null ? given.size : size,
        given.maxSize != null ? given.maxSize : maxSize,
        given.winLength != null ? given.winLength : winLength,
        given.draw != null ? given.draw : draw,
        given.rankBy != null ? given.rankBy : rankBy);
  }

  public Settings withSize(int side) {
    return new Settings(side, maxSize, winLength, draw, rankBy);
  }

  public Settings withMaxSize(int limit) {
    return new Settings(size, limit, winLength, draw, rankBy);
  }

  public Settings withWinLength(@Nullable Integer length) {
    return new Settings(size, maxSize, length, draw, rankBy);
  }

  /** The rules of a game with no options of its own. */
  public Rules rules() {
    return rules(null, null, null);
  }

  /** The rules of a game whose options, where not null, override these settings. */
  public Rules rules(
      @Nullable Integer gameSize, @Nullable Integer gameWinLength, @Nullable DrawRule gameDraw) {
    int side = Rules.checkSize("The board size", requireNonNullElse(gameSize, sizeOrDefault()));
    if (side > maxSizeOrDefault()) {
      throw new UsageException(
          "A board of size "
              + side
              + " is above the limit of "
              + maxSizeOrDefault()
              + ". Raise it with: ttt config --max-size "
              + side);
    }
    int storedLength = Math.min(requireNonNullElse(winLength, side), side);
    return new Rules(
        side,
        requireNonNullElse(gameWinLength, storedLength),
        requireNonNullElse(gameDraw, drawOrDefault()));
  }
}
