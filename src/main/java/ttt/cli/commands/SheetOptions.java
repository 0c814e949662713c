package ttt.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import ttt.game.UsageException;
import ttt.game.UserText;
import ttt.store.Disk;
import ttt.store.csv.SheetText;

/** The options that name a sheet to read. */
public final class SheetOptions {
  @Option(
      names = "--csv",
      paramLabel = "FILE",
      description = "Read a spreadsheet saved as CSV, or - for standard input.")
  @Nullable String file;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The sheet's encoding, such as windows-1252, if it is not Unicode.")
  @Nullable String encoding;

  /** The text of the sheet; empty if none is named. */
  public Optional<String> read(Session session) {
    if (file == null) {
      refuseWithoutSheet("--encoding", encoding);
      return Optional.empty();
    }
    Charset charset = charset();
    Path path = session.expandHome(file);
    try (InputStream in =
        file.equals("-") ? session.console().bytes() : Files.newInputStream(path)) {
      return Optional.of(SheetText.read(in, charset));
    } catch (IOException e) {
      throw Disk.unreadable(path, e);
    }
  }

  public boolean isGiven() {
    return file != null;
  }

  /** Refuses an option that only a sheet needs, if it has a value and there is none. */
  public void refuseWithoutSheet(String option, @Nullable Object value) {
    if (file == null && value != null) {
      throw new UsageException(option + " goes with --csv FILE.");
    }
  }

  private Charset charset() {
    try {
      return encoding == null ? UTF_8 : Charset.forName(encoding);
    } catch (IllegalArgumentException e) {
      throw new UsageException(
          "There is no encoding "
              + UserText.quote(String.valueOf(encoding))
              + ". Name one such as windows-1252, macroman or shift_jis.");
    }
  }
}
