package nqgrade.intake.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import nqgrade.intake.tree.FileNames;

/** A running git command, which is ended when it is closed or has taken too long. */
final class GitProcess implements Closeable {
  private static final Duration LONGEST = Duration.ofMinutes(5);

  private final Process process;
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private final CompletableFuture<Void> ended;

  /**
   * Starts git with no way to reach a network, take a lock or prompt.
   *
   * @throws IOException if git is not installed
   */
  GitProcess(Path folder, Map<String, String> variables, List<String> arguments)
      throws IOException {
    this(folder, variables, arguments, ProcessBuilder.Redirect.DISCARD, LONGEST);
  }

  /** {@code variables} may open some protocols to it. */
  GitProcess(
      Path folder,
      Map<String, String> variables,
      List<String> arguments,
      ProcessBuilder.Redirect errors,
      Duration limit)
      throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(Stream.of("git"), arguments.stream()).toList());
    builder.directory(folder.toFile()).redirectError(errors);
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(name -> name.startsWith("GIT_"));
    environment.put("GIT_ALLOW_PROTOCOL", "none");
    environment.put("GIT_NO_LAZY_FETCH", "1");
    environment.put("GIT_OPTIONAL_LOCKS", "0");
    environment.put("GIT_TERMINAL_PROMPT", "0");
    environment.put("GIT_LITERAL_PATHSPECS", "1");
    environment.putAll(variables);
    process = builder.start();
    ended =
        closed.completeOnTimeout(false, limit.toMillis(), TimeUnit.MILLISECONDS).thenRun(this::end);
  }

  /** Starts git in a bare repository of our own, without the machine's configuration. */
  static GitProcess inIsolated(Path repository, String... arguments) throws IOException {
    Map<String, String> variables =
        Map.of("GIT_DIR", ".", "GIT_CONFIG_NOSYSTEM", "1", "GIT_CONFIG_GLOBAL", "/dev/null");
    try {
      return new GitProcess(repository, variables, List.of(arguments));
    } catch (IOException e) {
      throw new IOException("git is needed to read commits, and could not be started", e);
    }
  }

  void send(String line) throws IOException {
    process.getOutputStream().write((line + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  InputStream output() {
    return process.getInputStream();
  }

  /** The output up to the next terminator; empty at the end. */
  Optional<String> next(char terminator) throws IOException {
    ByteArrayOutputStream item = new ByteArrayOutputStream();
    for (int next = output().read(); next != terminator; next = output().read()) {
      if (next < 0) {
        return Optional.empty();
      }
      if (item.size() < 1 << 13) {
        item.write(next);
      }
    }
    return Optional.of(FileNames.decode(item.toByteArray()));
  }

  /** Waits for the end; call it once all output is read. */
  boolean succeeded() throws IOException {
    try {
      return process.waitFor() == 0;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted while waiting for git", e);
    }
  }

  /** Whether it has ended, after waiting at most so long. */
  boolean endsWithin(Duration time) throws InterruptedException {
    return process.waitFor(time.toMillis(), TimeUnit.MILLISECONDS);
  }

  /** Its helpers for the network go with it. */
  private void end() {
    List<ProcessHandle> helpers = process.isAlive() ? process.descendants().toList() : List.of();
    process.destroyForcibly();
    helpers.forEach(ProcessHandle::destroyForcibly);
  }

  @Override
  public void close() {
    closed.complete(true);
    ended.join();
  }
}
