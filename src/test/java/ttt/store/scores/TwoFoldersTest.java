package ttt.store.scores;

import static org.assertj.core.api.Assertions.assertThat;
import static ttt.store.scores.DataFolder.HISTORY;
import static ttt.store.scores.DataFolder.PLAYERS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.io.TempDir;
import ttt.acceptance.Sandbox;

/** Drives two copies of a folder at random, and checks the scores against a plain list of games. */
class TwoFoldersTest {
  private static final int STEPS = 40;
  private static final List<String> NAMES = List.of("A", "B");

  private final List<Game> games = new ArrayList<>();
  private final Set<String> voided = new HashSet<>();
  private final StringBuilder everyLine = new StringBuilder();
  private final List<DataFolder> folders = new ArrayList<>();

  /** For each folder's players.json, how many games had been played at each player's last reset. */
  private final int[][] resets = new int[2][2];

  private SplittableRandom random;

  private record Game(String id, int winner) {}

  @BeforeEach
  void copyAFolder(@TempDir Path root, RepetitionInfo run) {
    random = new SplittableRandom(run.getCurrentRepetition() + Long.getLong("seed", 0));
    var first = new DataFolder(root.resolve("first"));
    first.ttt().run("add-player A B").ok();
    folders.addAll(
        List.of(first, new DataFolder(root.resolve("second")).copyFrom(first, PLAYERS, HISTORY)));
  }

  @RepeatedTest(10)
  void everyGameCountsOnceInTheEnd() {
    for (int step = 0; step < STEPS; step++) {
      act(random.nextInt(2), false);
    }
    for (int side = 0; side < 2; side++) {
      assertThat(mergeEverything(side)).isEmpty();
      checkScores(side);
    }
  }

  /** A folder that loses its own games from both files and plays on cannot place them later. */
  @RepeatedTest(10)
  void gamesThatWereOverwrittenCountOnceOrNameTheCure() {
    for (int step = 0; step < STEPS; step++) {
      act(random.nextInt(2), true);
    }
    for (int side = 0; side < 2; side++) {
      if (mergeEverything(side).contains("ttt recount")) {
        folders.get(side).ttt().run("recount --yes").ok();
      }
      checkScores(side);
    }
  }

  private void act(int side, boolean mayOverwrite) {
    DataFolder here = folders.get(side);
    DataFolder there = folders.get(1 - side);
    switch (random.nextInt(12)) {
      case 0, 1, 2 -> play(here);
      case 3 -> voidAGame(here);
      case 4 -> {
        int player = random.nextInt(2);
        here.ttt().run("reset --yes " + NAMES.get(player)).ok();
        resets[side][player] = games.size();
      }
      case 5 -> crash(here);
      case 6 -> {
        here.copyFrom(there, PLAYERS);
        resets[side] = resets[1 - side].clone();
      }
      case 7, 8 -> {
        if (mayOverwrite || idsIn(there).containsAll(idsIn(here))) {
          here.copyFrom(there, HISTORY);
        }
      }
      case 9 -> here.edit(HISTORY, own -> anyMerge().of(own, there.read(HISTORY)));
      case 10 -> here.edit(random.nextBoolean() ? HISTORY : PLAYERS, DataFolder::resaved);
      default -> here.ttt().run("config --size 3").ok();
    }
    here.read(HISTORY)
        .lines()
        .filter(line -> everyLine.indexOf(line) < 0)
        .forEach(line -> everyLine.append(line).append('\n'));
  }

  private void play(DataFolder folder) {
    int winner = random.nextInt(2);
    games.add(new Game(folder.ttt().beat(NAMES.get(winner), NAMES.get(1 - winner)), winner));
  }

  private void voidAGame(DataFolder folder) {
    List<String> ids = listed(folder);
    if (!ids.isEmpty()) {
      String id = ids.get(random.nextInt(ids.size()));
      folder.ttt().run("void --yes " + id).ok();
      voided.add(id);
    }
  }

  /** The game reaches history, but players.json is not replaced. */
  private void crash(DataFolder folder) {
    String players = folder.read(PLAYERS);
    play(folder);
    folder.write(PLAYERS, players);
  }

  /** Returns what the next command has to say. */
  private String mergeEverything(int side) {
    folders.get(side).edit(HISTORY, own -> anyMerge().of(own, everyLine.toString()));
    return folders.get(side).ttt().run("leaderboard").err();
  }

  private void checkScores(int side) {
    List<String> standing = new ArrayList<>();
    int[][] counts = new int[2][2];
    for (int number = 0; number < games.size(); number++) {
      Game game = games.get(number);
      if (!voided.contains(game.id())) {
        standing.add(0, game.id());
        for (int player = 0; player < 2; player++) {
          counts[player][game.winner() == player ? 0 : 1] += number >= resets[side][player] ? 1 : 0;
        }
      }
    }
    assertThat(folders.get(side).ttt().scores().split(", ", -1))
        .containsExactlyInAnyOrder(
            "A " + counts[0][0] + "-0-" + counts[0][1], "B " + counts[1][0] + "-0-" + counts[1][1]);
    assertThat(listed(folders.get(side))).isEqualTo(standing);
  }

  private DataFolder.Merge anyMerge() {
    return List.of(DataFolder.Merge.values()).get(random.nextInt(DataFolder.Merge.values().length));
  }

  private static List<String> listed(DataFolder folder) {
    return folder.ttt().run("history --json --last 999").json().findValuesAsText("id");
  }

  private static List<String> idsIn(DataFolder folder) {
    return folder
        .read(HISTORY)
        .lines()
        .map(line -> Sandbox.parse(line.replace("\ufeff", "")).path("id").asText())
        .toList();
  }
}
