package ttt.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/**
 * Run by the launchers: archives the classes that {@link WarmUp} loads, which halves the time to
 * start.
 */
public final class ClassArchive {
  /** Java 25 leaves out picocli's classes if it is asked to resolve references to them. */
  private static final Pattern REFERENCES_TO_PICOCLI = Pattern.compile("^@cp (picocli|ttt/cli)");

  private ClassArchive() {}

  /** Takes the file to write as its argument. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path archive = Path.of(args[0]).toAbsolutePath();
    Path scratch =
        Files.createDirectories(archive.resolveSibling("scratch" + ProcessHandle.current().pid()));
    Path list = scratch.resolve("classes");
    Path made = scratch.resolve("archive");
    try {
      java(
          "-XX:TieredStopAtLevel=1",
          "-XX:DumpLoadedClassList=" + list,
          "-Djdk.reflect.useNativeAccessorOnly=true",
          WarmUp.class.getName(),
          scratch.resolve("data").toString());
      Files.write(
          list,
          Files.readAllLines(list).stream()
              .filter(REFERENCES_TO_PICOCLI.asPredicate().negate())
              .toList());
      java("-Xshare:dump", "-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + made);
      Files.move(made, archive, ATOMIC_MOVE);
    } finally {
      PathUtils.deleteDirectory(scratch, StandardDeleteOption.OVERRIDE_READ_ONLY);
    }
  }

  private static void java(String... arguments) throws IOException, InterruptedException {
    Path program = Path.of(System.getProperty("java.home"), "bin", "java");
    List<String> command =
        new ArrayList<>(List.of(program.toString(), "-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(arguments));
    if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
      throw new IOException("This failed: " + String.join(" ", command));
    }
  }
}
