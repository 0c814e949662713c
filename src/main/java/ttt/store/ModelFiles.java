package ttt.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import ttt.ai.learning.Model;
import ttt.club.StorageException;
import ttt.game.RefusedException;
import ttt.game.Rules;

/**
 * Keeps what self-play has learned, in a file for each variant. A file is big-endian: the magic
 * number, the format version, the board size, the win length, the number of games as 64 bits,
 * {@link Model#pack the positions}, and a CRC-32 of all that.
 */
public final class ModelFiles {
  private static final int MAGIC = 0x7474_746D;
  private static final int HEADER_BYTES = 4 * Integer.BYTES + Long.BYTES;
  private static final int MAX_BYTES = 8 << 20;

  private final Path folder;
  private final Map<Path, Loaded> loaded = new HashMap<>();

  /** A server's games share one copy of a model, until it is trained further. */
  private record Loaded(String revision, Model model) {}

  public ModelFiles(Path folder) {
    this.folder = folder;
  }

  /** The model to play with, which is shared and must not be trained further. */
  synchronized Optional<Model> current(Rules rules) {
    Path file = file(rules);
    String revision = Disk.revision(file);
    Loaded known = loaded.get(file);
    if (known != null && known.revision().equals(revision)) {
      return Optional.of(known.model());
    }
    Optional<Model> found = find(rules);
    found.ifPresent(model -> loaded.put(file, new Loaded(revision, model)));
    return found;
  }

  public Optional<Model> find(Rules rules) {
    Model.checkLearnable(rules.size());
    Path file = file(rules);
    try (InputStream in = Files.newInputStream(file)) {
      return Optional.of(decode(ByteBuffer.wrap(in.readNBytes(MAX_BYTES)), rules));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw Disk.failure("read", file, e);
    } catch (RefusedException | IndexOutOfBoundsException | BufferUnderflowException e) {
      String cause = e instanceof RefusedException ? e.getMessage() : "It is damaged.";
      throw new StorageException(
          file + ": " + cause + "\nLearn afresh with: " + trainCommand(rules) + " --fresh", e);
    }
  }

  /** Finds out, before the work of training, whether its result could be kept. */
  public void checkWritable() {
    FolderLock.run(folder, () -> {});
  }

  public void save(Model model) {
    int[] positions = model.pack();
    ByteBuffer bytes = ByteBuffer.allocate(HEADER_BYTES + Integer.BYTES * (positions.length + 1));
    bytes
        .putInt(MAGIC)
        .putInt(StoreJson.VERSION)
        .putInt(model.rules().size())
        .putInt(model.rules().winLength())
        .putLong(model.games());
    bytes.asIntBuffer().put(positions).put(checksum(bytes));
    FolderLock.run(
        folder,
        () -> Disk.replace(file(model.rules()), Disk.Care.SYNCED, out -> out.write(bytes.array())));
  }

  private static Model decode(ByteBuffer bytes, Rules rules) {
    check(bytes.getInt() == MAGIC);
    StoreJson.checkVersion(bytes.getInt());
    check(bytes.getInt() == rules.size() && bytes.getInt() == rules.winLength());
    long games = bytes.getLong();
    check(games >= 0 && bytes.hasRemaining() && bytes.remaining() % Integer.BYTES == 0);
    check(bytes.getInt(bytes.limit() - Integer.BYTES) == checksum(bytes));
    int[] positions = new int[bytes.remaining() / Integer.BYTES - 1];
    bytes.asIntBuffer().get(positions);
    return Model.unpack(rules, games, positions);
  }

  private static void check(boolean sound) {
    if (!sound) {
      throw new RefusedException("It is damaged.");
    }
  }

  private static int checksum(ByteBuffer bytes) {
    var crc = new CRC32();
    crc.update(bytes.slice(0, bytes.limit() - Integer.BYTES));
    return (int) crc.getValue();
  }

  private Path file(Rules rules) {
    return folder.resolve("trained-" + rules.size() + "-" + rules.winLength() + ".model");
  }

  private static String trainCommand(Rules rules) {
    return "ttt train --size " + rules.size() + " --win-length " + rules.winLength();
  }
}
