package ttt.cli.commands.game;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ttt.game.Notation;
import ttt.game.RefusedException;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.game.UserText;
import ttt.store.Disk;
import ttt.terminal.LineInput;

/** Reads a file with a move list on each line. */
final class Openings {
  private static final int MAX_OPENINGS = 10_000;

  private Openings() {}

  static List<TicTacToe> read(Path file, Rules rules) {
    List<TicTacToe> openings = new ArrayList<>();
    int number = 1;
    try (InputStream in = Files.newInputStream(file)) {
      var lines = new LineInput(in);
      for (Optional<String> line = lines.next(); line.isPresent(); number++, line = lines.next()) {
        String moves = UserText.trim(line.get());
        if (!moves.isEmpty() && !moves.startsWith("#")) {
          openings.add(check(Notation.play(new TicTacToe(rules), moves), openings.size()));
        }
      }
    } catch (RefusedException e) {
      throw new RefusedException(file + ", line " + number + ": " + e.getMessage());
    } catch (IOException e) {
      throw Disk.unreadable(file, e);
    }
    if (openings.isEmpty()) {
      throw new RefusedException(file + " has no openings. Put a move list on each line.");
    }
    return openings;
  }

  private static TicTacToe check(TicTacToe opening, int before) {
    if (opening.isOver()) {
      throw new RefusedException("These moves end the game, so nothing is left to play.");
    }
    if (before == MAX_OPENINGS) {
      throw new RefusedException("A file holds at most " + MAX_OPENINGS + " openings.");
    }
    return opening;
  }
}
