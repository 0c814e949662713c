package ttt.store.scores;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.UnaryOperator;
import ttt.cli.Cli;

/** A data folder, and what people and sync tools do to its files. */
record DataFolder(Path path) {
  static final String PLAYERS = "players.json";
  static final String HISTORY = "history.jsonl";

  Cli ttt() {
    return new Cli(path);
  }

  String read(String file) {
    try {
      return Files.readString(path.resolve(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void write(String file, String text) {
    try {
      Files.writeString(Files.createDirectories(path).resolve(file), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void edit(String file, UnaryOperator<String> change) {
    write(file, change.apply(read(file)));
  }

  DataFolder copyFrom(DataFolder source, String... files) {
    for (String file : files) {
      write(file, source.read(file));
    }
    return this;
  }

  /** As a Windows editor saves a file. */
  static String resaved(String text) {
    return "\ufeff" + text.replace("\ufeff", "").replaceAll("\r?\n", "\r\n");
  }

  /** The ways in which people merge two files of lines. */
  enum Merge {
    CONCATENATED,
    NEW_LINES_ADDED,
    SORTED,
    REVERSED;

    String of(String first, String second) {
      List<String> lines = new ArrayList<>((first + second).lines().toList());
      if (this != CONCATENATED) {
        lines = new ArrayList<>(new LinkedHashSet<>(lines));
      }
      if (this == SORTED) {
        Collections.sort(lines);
      } else if (this == REVERSED) {
        Collections.reverse(lines);
      }
      return String.join("\n", lines) + "\n";
    }
  }
}
