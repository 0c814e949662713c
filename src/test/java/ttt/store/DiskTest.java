package ttt.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class DiskTest {
  static Stream<Arguments> failures() {
    return Stream.of(
        Arguments.of(new AccessDeniedException("f"), "permission denied"),
        Arguments.of(new NoSuchFileException("f"), "no such file or folder"),
        Arguments.of(
            new FileSystemException("f", null, "Read-only file system"), "Read-only file system"),
        Arguments.of(new FileSystemException("f"), "something else is in its way"),
        Arguments.of(new IOException("No space left on device"), "No space left on device"));
  }

  @ParameterizedTest
  @MethodSource("failures")
  void aFailureNamesTheFileOnceAndItsCause(IOException failure, String cause) {
    assertThat(Disk.failure("write", Path.of("f"), failure))
        .hasMessageStartingWith("Cannot write f: " + cause + ".\n");
  }

  @ParameterizedTest
  @EnumSource
  void aPrivateFileStaysPrivate(Disk.Care care, @TempDir Path folder) throws IOException {
    Set<PosixFilePermission> ownerOnly = PosixFilePermissions.fromString("rw-------");
    Path file =
        Files.setPosixFilePermissions(Files.writeString(folder.resolve("f"), "longer"), ownerOnly);
    Disk.replace(file, care, out -> out.write('a'));
    assertThat(file).hasContent("a");
    assertThat(Files.getPosixFilePermissions(file)).isEqualTo(ownerOnly);
  }
}
