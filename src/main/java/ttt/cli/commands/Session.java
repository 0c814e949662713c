package ttt.cli.commands;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import ttt.ai.Computers;
import ttt.club.ClubRepository;
import ttt.club.StorageException;
import ttt.club.auth.SignIns;
import ttt.club.history.History;
import ttt.club.history.SavedGames;
import ttt.club.history.Scorebook;
import ttt.club.roster.Club;
import ttt.club.roster.Roster;
import ttt.game.UsageException;
import ttt.platform.Platform;
import ttt.store.ModelFiles;
import ttt.store.SavedGameFiles;
import ttt.store.SignInFile;
import ttt.store.TrainedModels;
import ttt.store.scores.JsonRepository;
import ttt.terminal.Console;

/** What the commands of one run share: the console, the data folder and the services over it. */
public final class Session {
  private final Console console;
  private final Map<String, String> environment;
  private final InstantSource clock;
  private @Nullable Path chosenFolder;
  private @Nullable JsonRepository repository;
  private @Nullable TrainedModels models;
  private boolean inMenu;

  public Session(Console console, Map<String, String> environment, InstantSource clock) {
    this.console = console;
    this.environment = environment;
    this.clock = clock;
  }

  public Console console() {
    return console;
  }

  public InstantSource clock() {
    return clock;
  }

  public void useFolder(Path folder) {
    chosenFolder = folder;
    repository = null;
    models = null;
  }

  public Path folder() {
    return findFolder()
        .orElseThrow(
            () ->
                new StorageException(
                    (Platform.isWindows() ? "APPDATA" : "HOME")
                        + " is not set, so there is no data folder. Name one with --data-dir.",
                    null));
  }

  public boolean hasFolder() {
    return findFolder().filter(Files::isDirectory).isPresent();
  }

  /** Taken from the environment, since Java's {@code user.home} ignores {@code $HOME}. */
  private Optional<Path> findFolder() {
    if (Path.of("").equals(chosenFolder)) {
      throw new UsageException("--data-dir needs the name of a folder.");
    }
    return Optional.ofNullable(chosenFolder)
        .or(() -> variable("TTT_DATA_DIR"))
        .or(
            () ->
                variable("XDG_DATA_HOME").filter(Path::isAbsolute).map(base -> base.resolve("ttt")))
        .or(this::usualFolder)
        .map(Path::toAbsolutePath);
  }

  private Optional<Path> usualFolder() {
    return Platform.isWindows()
        ? variable("APPDATA").map(base -> base.resolve("ttt"))
        : variable("HOME").map(home -> home.resolve(".local/share/ttt"));
  }

  /** A path as typed at a shell, which has not yet expanded its {@code ~}. */
  public Path expandHome(String typed) {
    return typed.startsWith("~/") || typed.startsWith("~" + File.separator)
        ? variable(Platform.isWindows() ? "USERPROFILE" : "HOME")
            .orElse(Path.of(""))
            .resolve(typed.substring(2))
        : Path.of(typed);
  }

  public ClubRepository repository() {
    if (repository == null) {
      repository = new JsonRepository(folder(), clock, console::complain);
    }
    return repository;
  }

  public Roster roster() {
    return repository().roster();
  }

  public Club club() {
    return new Club(repository());
  }

  public Scorebook scorebook() {
    return new Scorebook(repository());
  }

  public SavedGames savedGames() {
    return new SavedGames(new SavedGameFiles(folder(), console::complain), scorebook());
  }

  public History history() {
    return new History(repository());
  }

  public SignIns signIns() {
    return new SignIns(new SignInFile(folder()), clock);
  }

  public ModelFiles modelFiles() {
    return new ModelFiles(folder());
  }

  public synchronized TrainedModels models() {
    if (models == null) {
      models = new TrainedModels(findFolder().map(ModelFiles::new).orElse(null), console::complain);
    }
    return models;
  }

  public Computers computers() {
    return new Computers(Computers.DEFAULT_THINK, new SplittableRandom(), models());
  }

  /** From now on, questions are asked even of a pipe, as the menu's are. */
  public void enterMenu() {
    inMenu = true;
  }

  public boolean isInMenu() {
    return inMenu;
  }

  public boolean canAsk() {
    return inMenu || console.isInteractive();
  }

  private Optional<Path> variable(String name) {
    String value = environment.getOrDefault(name, "");
    return value.isEmpty() ? Optional.empty() : Optional.of(Path.of(value));
  }
}
