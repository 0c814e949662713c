package ttt.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import ttt.club.StorageException;

/** A JSON file that only its owner may read. */
record SecretFile<T extends Record>(Path path, Class<T> type) {
  Optional<T> read() {
    try (InputStream in = Files.newInputStream(path)) {
      return Optional.ofNullable(StoreJson.MAPPER.readValue(in, type));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (JsonProcessingException | CharConversionException e) {
      NewerFormatException.reportIfCauseOf(e, path);
      // Jackson's own words could quote a secret.
      throw new StorageException(
          path + ": It is damaged. Move it away, and sign in again by invitation.", null);
    } catch (IOException e) {
      throw Disk.failure("read", path, e);
    }
  }

  /** The caller holds the folder's lock. */
  void write(T document) {
    Disk.replace(path, Disk.Care.SECRET, out -> out.write(StoreJson.line(document)));
  }
}
