package nqgrade.intake.git;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.source.SourceText;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Printable;
import nqgrade.base.text.ShellCommand;

/**
 * Runs git on one student's clone with the instructor's own settings and credentials, but with no
 * prompt, hook or submodule, and under one limit on time and size for all of its commands.
 */
final class LimitedGit {
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(250);

  /** What the smallest file takes on a disk. */
  private static final long BLOCK_BYTES = 4096;

  private static final Pattern OWN_VARIABLE =
      Pattern.compile("GIT_(SSH|SSL|PROXY|CONFIG_|EXEC_PATH).*");
  private static final List<String> SETTINGS =
      List.of(
          "core.hooksPath=/dev/null",
          "core.fsmonitor=false",
          "submodule.recurse=false",
          "fetch.recurseSubmodules=false",
          "gc.auto=0",
          "maintenance.auto=false",
          "advice.detachedHead=false");

  /** A command failed or passed a limit; the message says how. */
  static final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    Failure(String cause) {
      super(cause);
    }
  }

  private final Path clone;
  private final CloneLimits limits;
  private final Path log;
  private final Instant deadline;
  private final Map<String, String> variables = new HashMap<>(System.getenv());

  /** {@code log} is a scratch file. */
  LimitedGit(Path clone, CloneLimits limits, Path log) {
    this.clone = clone;
    this.limits = limits;
    this.log = log;
    deadline = Instant.now().plus(limits.time());
    variables.keySet().removeIf(OWN_VARIABLE.asMatchPredicate().negate());
    variables.putAll(
        Map.of(
            "GIT_DIR",
            ".git",
            "GIT_WORK_TREE",
            ".",
            "GIT_ASKPASS",
            "",
            "GCM_INTERACTIVE",
            "never",
            "LC_ALL",
            "C"));
  }

  /** Fetches from an address, over no other protocol than a student may name. */
  void fetch(RepositoryAddress address, List<String> refspecs)
      throws IOException, InterruptedException, Failure {
    boolean plain = address.url().startsWith("http:");
    String ssh =
        Optional.ofNullable(System.getenv("GIT_SSH_COMMAND"))
            .orElse(
                ask("config", "core.sshCommand")
                    .orElse(ShellCommand.quoted(System.getenv().getOrDefault("GIT_SSH", "ssh"))));
    variables.put("GIT_SSH_COMMAND", ssh + " -o BatchMode=yes");
    variables.put("GIT_ALLOW_PROTOCOL", plain ? "http" : "https:ssh");
    List<String> arguments =
        new ArrayList<>(plain ? List.of("-c", "http.followRedirects=false") : List.of());
    Collections.addAll(arguments, "fetch", "--quiet", "--prune", "--no-tags", "--", address.url());
    arguments.addAll(refspecs);
    run(arguments.toArray(String[]::new));
  }

  void run(String... arguments) throws IOException, InterruptedException, Failure {
    if (ask(arguments).isEmpty()) {
      throw new Failure(complaint());
    }
  }

  /** The first line that a command prints; empty if the command fails. */
  Optional<String> ask(String... arguments) throws IOException, InterruptedException, Failure {
    List<String> all =
        Stream.concat(
                SETTINGS.stream().flatMap(setting -> Stream.of("-c", setting)),
                Stream.of(arguments))
            .toList();
    try (GitProcess git =
        new GitProcess(
            clone,
            variables,
            all,
            ProcessBuilder.Redirect.to(log.toFile()),
            limits.time().plusMinutes(1))) {
      while (!git.endsWithin(BETWEEN_LOOKS)) {
        if (Instant.now().isAfter(deadline)) {
          throw new Failure(
              "it took longer than the limit of "
                  + Amounts.duration(limits.time())
                  + "; --time-limit allows more");
        }
        requireSmall();
      }
      String line = git.next('\n').orElse("");
      return git.succeeded() ? Optional.of(line) : Optional.empty();
    }
  }

  void requireSmall() throws IOException, Failure {
    if (sizeOf(clone.toFile()) + Files.size(log) > limits.bytes()) {
      throw new Failure(
          "it is larger than the limit of "
              + Amounts.bytes(limits.bytes())
              + "; --size-limit allows more");
    }
  }

  /** Files come and go while git works, which java.io takes in its stride. */
  private static long sizeOf(File file) {
    if (Files.isSymbolicLink(file.toPath())) {
      return BLOCK_BYTES;
    }
    return Math.max(BLOCK_BYTES, file.length())
        + Stream.ofNullable(file.listFiles())
            .flatMap(Stream::of)
            .mapToLong(LimitedGit::sizeOf)
            .sum();
  }

  private String complaint() throws IOException {
    String said =
        SourceText.of(log)
            .lines()
            .map(line -> line.replaceFirst("^(fatal|error): ", "").strip())
            .filter(line -> !line.isEmpty())
            .limit(2)
            .collect(Collectors.joining(" "));
    if (said.contains("terminal prompts disabled")) {
      return "the server wants a login that git does not have; the repository may be private, or"
          + " not exist";
    }
    return said.contains("find remote ref HEAD")
        ? "the repository is empty, or has no default branch"
        : "git said: " + Printable.line(said, 300);
  }
}
