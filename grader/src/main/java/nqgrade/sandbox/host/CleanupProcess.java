package nqgrade.sandbox.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import nqgrade.base.text.Printable;
import nqgrade.base.text.Words;

/**
 * A shell that sets something up, such as a mount or a lock, and undoes it when its standard input
 * closes. The kernel closes that input when we die, so this works after SIGKILL too.
 */
public final class CleanupProcess implements Closeable {
  /**
   * Defines the shell function {@code hold WORD}. A script calls it once it has set things up, and
   * it returns when we close this process or die.
   */
  private static final String PRELUDE =
      """
      trap '' HUP INT PIPE TERM
      hold() { echo "$1"; exec >/dev/null 2>&1; read -r _; }
      """;

  private final Process process;
  private final String word;

  private CleanupProcess(Process process, String word) {
    this.process = process;
    this.word = word;
  }

  /** Runs a script behind the given start of a command line, and waits until it holds. */
  public static CleanupProcess start(List<String> commandPrefix, String script, String... arguments)
      throws IOException {
    List<String> line = new ArrayList<>(List.of(Host.tool("setsid")));
    line.addAll(commandPrefix);
    line.addAll(ProcessStarter.shell(PRELUDE + script));
    line.addAll(List.of(arguments));
    String path = Host.SYSTEM_PATH.stream().map(Path::toString).collect(Collectors.joining(":"));
    Process process = ProcessStarter.start(line, Map.of("PATH", path, "LC_ALL", "C"));
    String word =
        new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8)).readLine();
    if (word == null) {
      String said = new String(process.getErrorStream().readAllBytes(), UTF_8).strip();
      throw said.isEmpty()
          ? new InterruptedIOException("the sandbox was ended from outside")
          : new IOException(Printable.line(said, 300));
    }
    return new CleanupProcess(process, word);
  }

  /**
   * The folder, for root only, through which graders on one machine keep out of each other's way.
   */
  public static Path commonFolder() throws IOException {
    Path parent = Path.of(Files.isWritable(Path.of("/var/lib")) ? "/var/lib" : "/run");
    Path folder = parent.resolve("nqgrade");
    try {
      return FileModes.set(Files.createDirectories(folder), "rwx------");
    } catch (IOException e) {
      throw new IOException("cannot make " + folder + ": " + Words.reason(e), e);
    }
  }

  /** What the script said when it began to hold. */
  public String word() {
    return word;
  }

  /** Tells the script to clean up, and waits until it has. */
  @Override
  public void close() throws IOException {
    process.getOutputStream().close();
    boolean interrupted = Thread.interrupted();
    try {
      if (!process.waitFor(1, TimeUnit.MINUTES)) {
        throw new IOException("process " + process.pid() + " did not finish cleaning up");
      }
    } catch (InterruptedException e) {
      interrupted = true;
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
