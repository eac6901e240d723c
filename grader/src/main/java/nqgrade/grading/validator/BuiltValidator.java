package nqgrade.grading.validator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import nqgrade.base.files.TextFile;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.OutputExcerpt;
import nqgrade.base.text.ShellCommand;
import nqgrade.grading.program.MissingTools;
import nqgrade.problems.FileCase;
import nqgrade.problems.JudgedOutput;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.Workspace;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/**
 * The instructor's validator in a workspace of its own, which closes with the sandbox. It is called
 * by the Kattis protocol, on one output at a time.
 */
final class BuiltValidator {
  private static final int ACCEPTED = 42;
  private static final int REJECTED = 43;
  private static final String INPUT = "grading-case.in";
  private static final String ANSWER = "grading-case.ans";
  private static final String OUTPUT = "grading-case.out";
  private static final String FEEDBACK = "grading-feedback/";
  private static final Duration BUILD_TIME = Duration.ofMinutes(2);
  private static final Duration LEAST_TIME = Duration.ofSeconds(10);
  private static final Duration MOST_TIME = Duration.ofMinutes(1);

  /** Room for the largest output that a rubric is likely to allow, beside its answer. */
  private static final Limits LIMITS =
      new Limits(1L << 30, 2L << 30, 512, 2L << 30, 4L << 30, Limits.DEFAULT.stackBytes());

  private static final int MESSAGE_BYTES = 8192;
  private static final int MESSAGE_LINES = 12;
  private static final int OUTPUT_LINES = 4;

  private final Workspace workspace;
  private final ShellCommand command;
  private final Duration limit;

  private BuiltValidator(Workspace workspace, ShellCommand command, Duration limit) {
    this.workspace = workspace;
    this.command = command;
    this.limit = limit;
  }

  /** Builds it. One that does not compile is a mistake in the rubric. */
  static BuiltValidator in(Sandbox sandbox, ValidatorProblem problem, Duration runTime)
      throws IOException {
    Workspace workspace = sandbox.open(LIMITS);
    try {
      for (Path source : problem.sources()) {
        workspace.copyIn(
            source, Files.isDirectory(source) ? "." : String.valueOf(source.getFileName()));
      }
      ShellCommand build = problem.build();
      if (build != null) {
        Outcome outcome = workspace.run(Launch.of(build.arguments(), BUILD_TIME));
        MissingTools.require(build, outcome, workspace);
        if (!outcome.succeeded()) {
          throw problem
              .place()
              .error("the validator does not build; mend it or its `build`" + printed(outcome));
        }
      }
      workspace.write(FEEDBACK + "empty", "");
      workspace.delete(FEEDBACK + "empty");
      workspace.save();
      return new BuiltValidator(
          workspace, problem.command(), ObjectUtils.median(LEAST_TIME, runTime, MOST_TIME));
    } catch (IOException | RuntimeException e) {
      workspace.close();
      throw e;
    }
  }

  /** Any other end than a verdict is an IOException, whose first line students may see. */
  synchronized JudgedOutput judge(FileCase asked, InputStream output) throws IOException {
    workspace.restore();
    workspace.write(INPUT, asked.input());
    writeAnswerAndOutput(asked.pair().expected(), output);
    List<String> written = labelled("you wrote:     ", OUTPUT);
    List<String> sample = labelled("sample answer: ", ANSWER);
    Outcome outcome =
        workspace.run(
            Launch.of(command.on(OUTPUT, "", List.of(INPUT, ANSWER, FEEDBACK)).arguments(), limit));
    boolean exited = outcome.ending() == Outcome.Ending.EXITED;
    if (!exited || (outcome.exitStatus() != ACCEPTED && outcome.exitStatus() != REJECTED)) {
      MissingTools.require(command, outcome, workspace);
      String how =
          exited
              ? "ended with exit status "
                  + outcome.exitStatus()
                  + ", where 42 accepts and 43 rejects"
              : outcome.ending() == Outcome.Ending.TIMED_OUT
                  ? "did not end within " + Amounts.duration(limit)
                  : "was stopped at a limit on memory, processes or disk";
      throw new IOException(
          "the validator "
              + how
              + "\nIt was judging the output for "
              + asked.name()
              + "."
              + printed(outcome));
    }
    if (outcome.exitStatus() == ACCEPTED) {
      return JudgedOutput.ofFile(asked, List.of(), List.of(), List.of());
    }
    List<String> forStaff = excerpt(FEEDBACK + "judgemessage.txt", MESSAGE_LINES);
    return JudgedOutput.ofFile(
        asked,
        List.of(),
        List.of(
            Finding.of(
                    FindingCode.VALIDATOR_REJECTED,
                    "The course's checking program found your output wrong.")
                .withEvidence(excerpt(FEEDBACK + "teammessage.txt", MESSAGE_LINES))
                .withEvidence(written)
                .withEvidence(sample)),
        forStaff.isEmpty()
            ? List.of()
            : List.of(
                Finding.of(
                        FindingCode.VALIDATOR_MESSAGE,
                        "The validator's message on " + asked.name() + ":")
                    .withEvidence(forStaff)));
  }

  /**
   * The answer is given as plain UTF-8. If that changes it, the output is converted in the same
   * way, so that an output with the answer's own bytes still equals it.
   */
  private void writeAnswerAndOutput(@Nullable Path answer, InputStream output) throws IOException {
    if (answer != null && Files.size(answer) > TextFile.MAX_BYTES) {
      workspace.copyIn(answer, ANSWER);
      workspace.write(OUTPUT, output);
      return;
    }
    byte[] saved = answer == null ? new byte[0] : Files.readAllBytes(answer);
    byte[] plain = FileCase.plain(saved);
    workspace.write(ANSWER, plain);
    if (Arrays.equals(saved, plain)) {
      workspace.write(OUTPUT, output);
      return;
    }
    byte[] start = FileCase.plain(output.readNBytes(TextFile.MAX_BYTES));
    workspace.write(OUTPUT, new SequenceInputStream(new ByteArrayInputStream(start), output));
  }

  private List<String> labelled(String label, String file) throws IOException {
    return excerpt(file, OUTPUT_LINES).stream().map(line -> label + line).toList();
  }

  private List<String> excerpt(String file, int lines) throws IOException {
    if (workspace.kind(file) != Workspace.Kind.FILE) {
      return List.of();
    }
    try (InputStream in = workspace.read(file)) {
      return OutputExcerpt.of(new String(in.readNBytes(MESSAGE_BYTES), UTF_8), lines);
    }
  }

  private static String printed(Outcome outcome) {
    return OutputExcerpt.of(outcome.stderr() + outcome.stdout(), MESSAGE_LINES).stream()
        .map(line -> "\n  " + line)
        .collect(Collectors.joining());
  }
}
