package ttt.protocol;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ttt.ai.Hint;
import ttt.ai.Mistake;
import ttt.ai.Review;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.FinishedGame;
import ttt.club.history.Outcome;
import ttt.game.DrawRule;
import ttt.game.Keywords;
import ttt.game.Notation;
import ttt.game.Result;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.game.UserText;
import ttt.match.MatchState;
import ttt.match.Stakes;

/**
 * The game object of docs/scripting.md. The keys from {@code link} on are written only when set.
 */
public record GameObject(
    String x,
    @Nullable String o,
    int size,
    int winLength,
    String position,
    List<String> moves,
    @Nullable String toMove,
    @Nullable String result,
    @Nullable List<String> line,
    String id,
    String draw,
    boolean counts,
    boolean dead,
    @Nullable String ending,
    @JsonInclude(NON_NULL) @Nullable String link,
    @JsonInclude(NON_NULL) @Nullable String error,
    @JsonInclude(NON_NULL) @Nullable String hint,
    @JsonInclude(NON_NULL) @Nullable String finishedAt,
    @JsonInclude(NON_NULL) @Nullable List<MistakeRow> mistakes,
    @JsonInclude(NON_NULL) @Nullable List<Integer> unjudged,
    @JsonInclude(NON_NULL) @Nullable String reason) {

  /** A move that a review marks. */
  public record MistakeRow(
      int number, String move, String better, String before, String after, String reason) {
    static MistakeRow of(Mistake mistake) {
      return new MistakeRow(
          mistake.number(),
          mistake.move().toString(),
          mistake.better().toString(),
          Keywords.of(mistake.before()),
          Keywords.of(mistake.after()),
          mistake.reason());
    }
  }

  public static GameObject of(MatchState state) {
    return new Builder(state).build();
  }

  public static GameObject of(FinishedGame game) {
    return new Builder(game).build();
  }

  /** Puts together a game object that has optional keys. */
  public static final class Builder {
    private final MatchState state;
    private boolean playing = true;
    private @Nullable String link;
    private @Nullable String error;
    private @Nullable Hint hint;
    private @Nullable String finishedAt;
    private @Nullable Review review;

    public Builder(MatchState state) {
      this.state = state;
    }

    public Builder(FinishedGame game) {
      this(MatchState.of(game));
      finishedAt = game.at().truncatedTo(ChronoUnit.SECONDS).toString();
    }

    /** Nobody is to move in a game that has yet to begin, or was called off. */
    public Builder playing(boolean playing) {
      this.playing = playing;
      return this;
    }

    public Builder link(@Nullable String link) {
      this.link = link;
      return this;
    }

    public Builder error(String error) {
      this.error = error;
      return this;
    }

    public Builder hint(Hint hint) {
      this.hint = hint;
      return this;
    }

    public Builder review(Review review) {
      this.review = review;
      return this;
    }

    public GameObject build() {
      TicTacToe game = state.game();
      Outcome outcome = state.outcome();
      return new GameObject(
          state.seats().x().name(),
          state.seats().hasEmptySeat() ? null : state.seats().o().name(),
          game.rules().size(),
          game.rules().winLength(),
          game.board().toString(),
          names(game.moves()),
          playing && outcome == null ? game.toMove().name() : null,
          outcome == null ? null : word(outcome.result()),
          game.winningLine().isEmpty() ? null : names(game.winningLine()),
          state.id(),
          Keywords.of(game.rules().draw()),
          state.stakes() == Stakes.COUNTED,
          outcome == null && game.isDead(),
          outcome == null ? null : Keywords.of(outcome.ending()),
          link,
          error,
          hint == null ? null : hint.move().toString(),
          finishedAt,
          review == null ? null : review.mistakes().stream().map(MistakeRow::of).toList(),
          review == null ? null : review.unjudged(),
          outcome != null ? outcome.reason() : hint != null ? hint.reason() : null);
    }
  }

  /**
   * The game is replayed and its text made printable, since it comes from another machine.
   *
   * @throws RefusedException if it is no game
   */
  public MatchState toState() {
    var game = new TicTacToe(new Rules(size, winLength, Keywords.parse(DrawRule.class, draw)));
    for (String move : moves) {
      game = game.play(Notation.square(move, size));
    }
    return new MatchState(
        UserText.printable(id),
        new Seats(seat(x), seat(o)),
        game,
        counts ? Stakes.COUNTED : Stakes.FRIENDLY,
        result == null
            ? null
            : new Outcome(
                Keywords.parse(Result.class, result),
                Keywords.parse(Outcome.Ending.class, ending)));
  }

  private static Seat seat(@Nullable String name) {
    return name == null ? new Seat.Empty() : Seat.parse(UserText.printable(name), null);
  }

  static List<String> names(List<Square> squares) {
    List<String> names = new ArrayList<>(squares.size());
    for (Square square : squares) {
      names.add(square.toString());
    }
    return names;
  }

  static String word(Result result) {
    return result == Result.DRAW ? "draw" : result.name();
  }
}
