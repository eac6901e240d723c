package nqgrade.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import nqgrade.problem.Instance;
import nqgrade.problem.Problem;
import nqgrade.problem.Reading;
import nqgrade.rubric.ShellCommand;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Workspace;

/**
 * A built submission that reads instances from one file and writes answers to another. Every launch
 * starts from the files that the build left, so that nothing left by one run can cost another.
 */
public final class Program {
  private static final String INPUT = "grading-input.txt";
  private static final String OUTPUT = "grading-output.txt";
  private static final int START_BYTES = 1 << 20;

  private final Workspace workspace;
  private final Problem problem;
  private final List<String> command;

  public Program(Workspace workspace, Problem problem, ShellCommand command) throws IOException {
    this.workspace = workspace;
    this.problem = problem;
    this.command = command.on(INPUT, OUTPUT).arguments();
    workspace.save();
  }

  /** One launch, with empty standard input. */
  public Attempt run(List<Instance> instances, Duration limit) throws IOException {
    return launch(instances, Launch.of(command, limit));
  }

  /** One launch that also gets its instances on standard input. */
  public Attempt runWithTypedInput(List<Instance> instances, Duration limit) throws IOException {
    return launch(instances, new Launch(command, limit, text(instances)));
  }

  /** The text files in the program's folder, other than its output, that answer these rightly. */
  public List<String> filesAnswering(List<Instance> instances) throws IOException {
    List<String> names = new ArrayList<>();
    for (String name :
        workspace.files().stream().filter(file -> !file.equals(OUTPUT)).limit(500).toList()) {
      try (InputStream in = workspace.read(name)) {
        if (answers(instances, new String(in.readNBytes(8192), UTF_8))) {
          names.add(name);
        }
      }
    }
    return names;
  }

  /** Whether a text is a right output for these instances. */
  public boolean answers(List<Instance> instances, String text) throws IOException {
    return problem.judge(instances, new ByteArrayInputStream(text.getBytes(UTF_8))).isRight();
  }

  /** The machine may spoil one launch. What happens twice is the program's own doing. */
  private Attempt launch(List<Instance> instances, Launch launch) throws IOException {
    Attempt first = launchOnce(instances, launch);
    return first.outcome().deservesRetry() && !first.passed()
        ? launchOnce(instances, launch)
        : first;
  }

  private Attempt launchOnce(List<Instance> instances, Launch launch) throws IOException {
    workspace.restore();
    workspace.delete(OUTPUT);
    workspace.write(INPUT, text(instances));
    Outcome outcome = workspace.run(launch);
    Workspace.Kind kind = workspace.kind(OUTPUT);
    try (InputStream in =
        kind == Workspace.Kind.FILE ? workspace.read(OUTPUT) : InputStream.nullInputStream()) {
      byte[] start = in.readNBytes(START_BYTES);
      Reading reading =
          problem.judge(instances, new SequenceInputStream(new ByteArrayInputStream(start), in));
      boolean midLine =
          start.length > 0 && start.length < START_BYTES && start[start.length - 1] != '\n';
      return new Attempt(
          instances, outcome, new Attempt.OutputFile(kind, start.length, midLine), reading);
    }
  }

  private static String text(List<Instance> instances) {
    StringBuilder text = new StringBuilder();
    instances.forEach(instance -> text.append(instance).append('\n'));
    return text.toString();
  }
}
