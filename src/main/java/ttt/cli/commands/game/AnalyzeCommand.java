package ttt.cli.commands.game;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.ai.Analysis;
import ttt.ai.Solver;
import ttt.ai.solver.Budget;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Options;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.game.Notation;
import ttt.game.Positions;
import ttt.game.RefusedException;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.game.UsageException;
import ttt.game.UserText;
import ttt.protocol.AnalysisObject;
import ttt.protocol.Json;
import ttt.terminal.Progress;
import ttt.terminal.report.AnalysisReport;

@Command(
    description = "Say who wins a position with best play, and how.",
    preprocessor = AnalyzeCommand.LeadingHyphen.class,
    footerHeading = "%nExamples:%n",
    footer = {
      "  ttt analyze X_O/_X_/___",
      "  ttt analyze --size 7 --win-length 5",
      "  ttt analyze --moves 'b2 b1' --all --json",
      "  ttt analyze --json - < positions.txt"
    })
public final class AnalyzeCommand extends Subcommand {
  /** The rest of the time is for starting and answering. */
  private static final double SHARE_FOR_SEARCH = 0.95;

  @Parameters(
      paramLabel = "POSITION",
      arity = "0..1",
      description = "The rows from the top, such as X_O/_X_/___, or - to read one position a line.")
  @Nullable String position;

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "The side of the empty board to start from (default: 3).")
  @Nullable Integer size;

  @Option(
      names = "--win-length",
      paramLabel = "K",
      description = "How many in a row win (default: the whole line).")
  @Nullable Integer winLength;

  @Option(names = "--moves", paramLabel = "LIST", description = "Play these moves first.")
  String moves = "";

  @Option(
      names = "--all",
      description = "Give the value of every empty square, in JSON or on a large board too.")
  boolean all;

  @Option(
      names = "--think",
      paramLabel = "SECONDS",
      description = "The time for each position (default: ${DEFAULT-VALUE}).")
  double think = 10;

  @Option(names = "--json", description = "Print a line of JSON for each position.")
  boolean json;

  private final Solver solver = new Solver(new SplittableRandom(0));

  /** Keeps a position such as {@code ---/-x-/---} from being taken for an option. */
  static final class LeadingHyphen implements IParameterPreprocessor {
    @Override
    public boolean preprocess(
        Stack<String> args, CommandSpec command, ArgSpec arg, Map<String, Object> info) {
      args.replaceAll(word -> word.matches("(?i)-[-xo_.|/ ]{8,}") ? word.replace('-', '_') : word);
      return false;
    }
  }

  public AnalyzeCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    Duration time = Options.think(think);
    int side = Rules.checkSize("The board size", requireNonNullElse(size, Rules.DEFAULT_SIZE));
    if (winLength != null) {
      Rules.checkSize("The win length", winLength);
    }
    if ("-".equals(position)) {
      return analyzeEachLine(time);
    }
    report(
        position == null
            ? new TicTacToe(Rules.of(side, requireNonNullElse(winLength, side)))
            : parse(position),
        time);
    return Exit.DONE;
  }

  private int analyzeEachLine(Duration time) {
    int exitCode = Exit.DONE;
    for (int number = 1; ; number++) {
      String text = "";
      try {
        Optional<String> line = console.readLine();
        if (line.isEmpty()) {
          return exitCode;
        }
        text = UserText.trim(line.get());
        if (!text.isEmpty()) {
          report(parse(text), time);
        }
      } catch (RefusedException refusal) {
        exitCode = Exit.REFUSED;
        String reason = String.valueOf(refusal.getMessage());
        if (json) {
          console.print(Json.write(new AnalysisObject.Unreadable(text, reason)));
        } else {
          console.tell("Line " + number + ": " + reason);
        }
      }
      console.flush();
    }
  }

  private TicTacToe parse(String text) {
    TicTacToe game = Positions.parse(text, winLength);
    if (size != null && size != game.rules().size()) {
      throw new UsageException(
          "The position is "
              + game.rules().dimensions()
              + ", but --size is "
              + size
              + ". Leave --size out.");
    }
    return game;
  }

  private void report(TicTacToe start, Duration time) {
    TicTacToe game = Notation.play(start, moves);
    Analysis analysis =
        game.isOver()
            ? null
            : Progress.timed(
                console,
                "Searching",
                time,
                () -> analyze(game, Budget.of(time).share(SHARE_FOR_SEARCH)));
    if (json) {
      console.print(Json.write(AnalysisObject.of(game, analysis, all)));
    } else {
      AnalysisReport.print(game, analysis, console);
    }
  }

  private Analysis analyze(TicTacToe game, Budget budget) {
    if (all || (!json && Solver.isSmall(game.rules()))) {
      return Analysis.of(game, solver, budget);
    }
    return json
        ? Analysis.brief(game, solver, budget)
        : Analysis.withCandidates(game, solver, budget);
  }
}
