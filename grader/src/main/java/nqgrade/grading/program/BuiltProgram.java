package nqgrade.grading.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqgrade.base.source.Language;
import nqgrade.base.text.ShellCommand;
import nqgrade.grading.language.Crash;
import nqgrade.grading.language.java.ThreadDumps;
import nqgrade.problems.FileCase;
import nqgrade.problems.JudgedOutput;
import nqgrade.problems.Problem;
import nqgrade.problems.ProgramStyle;
import nqgrade.problems.TestCase;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Workspace;

/**
 * A built submission that reads an input and writes an output, as files or standard streams. Every
 * launch starts from the files that the build left, so that nothing left by one run can cost
 * another.
 */
public final class BuiltProgram {
  private static final String INPUT = "grading-input.txt";
  private static final String OUTPUT = "grading-output.txt";

  private final Workspace workspace;
  private final Problem problem;
  private final ShellCommand command;
  private final ExitRule exitRule;
  private final ProgramStyle style;

  public BuiltProgram(Workspace workspace, Problem problem, ShellCommand command, ExitRule exitRule)
      throws IOException {
    this.workspace = workspace;
    this.command = command;
    this.exitRule = exitRule;
    List<Language> languages =
        workspace.files().stream().flatMap(name -> Language.of(name).stream()).toList();
    style = ProgramStyle.of(languages.isEmpty() || languages.contains(Language.JAVA), command);
    this.problem = problem.wordedFor(style);
    workspace.save();
  }

  /** Where its files are. Every launch starts from what was last saved there. */
  public Workspace workspace() {
    return workspace;
  }

  public ProgramStyle style() {
    return style;
  }

  /** The problem that judges it, with findings that are worded for it. */
  public Problem problem() {
    return problem;
  }

  /** One launch. Standard input is empty, unless the command has no other place for the input. */
  public JudgedRun run(List<TestCase> cases, Duration limit) throws IOException {
    return launch(cases, Launch.of(commandFor(cases), limit));
  }

  /** One launch that also gets its inputs on standard input. */
  public JudgedRun runWithTypedInput(List<TestCase> cases, Duration limit) throws IOException {
    return launch(cases, new Launch(commandFor(cases), limit, new String(input(cases), UTF_8)));
  }

  /** One launch whose input ends right after its last word. */
  public JudgedRun runWithoutLastNewline(List<TestCase> cases, Duration limit) throws IOException {
    byte[] input = new String(input(cases), ISO_8859_1).stripTrailing().getBytes(ISO_8859_1);
    return judged(cases, start(input, Launch.of(commandFor(cases), limit)));
  }

  /**
   * One launch that is not judged, on the files as they are now and not as they were saved.
   *
   * @param variable a setting for its environment, written as NAME=VALUE
   */
  public Outcome runAsItIsNow(List<TestCase> cases, String variable, Duration limit)
      throws IOException {
    workspace.write(INPUT, input(cases));
    List<String> line = new ArrayList<>(List.of("env", variable));
    line.addAll(commandFor(cases));
    return workspace.run(Launch.of(line, limit));
  }

  /** The start of the output that the last launch left; empty if it left none. */
  public String lastOutput() throws IOException {
    if (workspace.kind(OUTPUT) != Workspace.Kind.FILE) {
      return "";
    }
    try (InputStream in = workspace.read(OUTPUT)) {
      return new String(in.readNBytes(JudgedRun.OutputFile.COUNTED), UTF_8);
    }
  }

  /** One launch that is not judged. Its output is copied to a new file, if there is one. */
  public Outcome runInto(Path copy, List<TestCase> cases, Duration limit) throws IOException {
    Outcome outcome = start(input(cases), Launch.of(commandFor(cases), limit));
    if (workspace.kind(OUTPUT) == Workspace.Kind.FILE) {
      try (InputStream in = workspace.read(OUTPUT)) {
        Files.copy(in, copy);
      }
    }
    return outcome;
  }

  /** One launch that is not judged, and prints {@link ThreadDumps}. Empty unless it starts Java. */
  public Optional<Outcome> runWithThreadDumps(TestCase testCase, Duration limit)
      throws IOException {
    List<String> line = command.on(INPUT, OUTPUT, testCase.arguments()).replacingItsShell();
    return command.program().equals("java")
        ? Optional.of(start(testCase.input(), Launch.of(ThreadDumps.whileRunning(line), limit)))
        : Optional.empty();
  }

  /** The text files in the program's folder, other than its output, that answer these rightly. */
  public List<String> filesAnswering(List<TestCase> cases) throws IOException {
    List<String> names = new ArrayList<>();
    for (String name :
        workspace.files().stream().filter(file -> !file.equals(OUTPUT)).limit(500).toList()) {
      try (InputStream in = workspace.read(name)) {
        if (answers(cases, new String(in.readNBytes(8192), UTF_8))) {
          names.add(name);
        }
      }
    }
    return names;
  }

  /** Whether a text is a right output for these inputs. */
  public boolean answers(List<TestCase> cases, String text) throws IOException {
    return problem.judge(cases, new ByteArrayInputStream(text.getBytes(UTF_8))).isRight();
  }

  /**
   * Launches the program, and once more if the machine may have spoiled the first launch. A failure
   * that happens twice is the program's own.
   */
  private JudgedRun launch(List<TestCase> cases, Launch launch) throws IOException {
    JudgedRun first = launchOnce(cases, launch);
    if (!first.answeredRightly() && Crash.reportsLeak(first.outcome().stderr())) {
      return launchOnce(cases, outlivingItsLeaks(launch));
    }
    boolean settled = first.passed() && first.exit() != ExitRule.Verdict.NEEDS_REVIEW;
    return first.outcome().deservesRetry() && !settled ? launchOnce(cases, launch) : first;
  }

  /**
   * The leak sanitizer ends a program before the C library has written its buffered output, which
   * loses right answers. With this option it reports the leak, and lets the program end as usual.
   */
  private static Launch outlivingItsLeaks(Launch launch) {
    List<String> command = new ArrayList<>(List.of("env", "LSAN_OPTIONS=exitcode=0"));
    command.addAll(launch.command());
    return new Launch(command, launch.limit(), launch.input());
  }

  private List<String> commandFor(List<TestCase> cases) {
    ShellCommand filled = command.on(INPUT, OUTPUT, cases.get(0).arguments());
    return (command.writesFile() ? filled : filled.into(OUTPUT)).arguments();
  }

  private Outcome start(byte[] input, Launch launch) throws IOException {
    workspace.restore();
    workspace.delete(OUTPUT);
    workspace.write(INPUT, input);
    Outcome outcome = workspace.run(launch);
    MissingTools.require(command, outcome, workspace);
    return outcome;
  }

  /**
   * Judges an output. Where a whole file is one case, a program that crashed before its output was
   * right counts as not having answered.
   */
  private JudgedOutput judge(
      List<TestCase> cases, Outcome outcome, boolean empty, InputStream output) throws IOException {
    boolean exited = outcome.ending() == Outcome.Ending.EXITED;
    if (!(cases.get(0) instanceof FileCase asked)) {
      return problem.judge(cases, output);
    }
    JudgedOutput unanswered = JudgedOutput.unanswered(asked);
    if (!exited || (empty && StartFailure.isShownBy(outcome, asked.exitStatus()))) {
      return unanswered;
    }
    if (!ExitRule.isFailingStatus(cases, outcome)) {
      return problem.judge(cases, output);
    }
    if (empty && !isEmptyAnswer(asked, outcome)) {
      return unanswered;
    }
    JudgedOutput judged = problem.judge(cases, output);
    return judged.isRight() || Crash.of(outcome.exitStatus(), outcome.stderr()).isEmpty()
        ? judged
        : unanswered;
  }

  /**
   * Whether a program that wrote nothing and ended with a failing status has answered. It has if
   * nothing is expected, unless an exception stopped it.
   */
  private boolean isEmptyAnswer(FileCase asked, Outcome outcome) throws IOException {
    return asked.expectsNoOutput()
        && (exitRule == ExitRule.ANY || Crash.ofException(outcome.stderr()).isEmpty());
  }

  private JudgedRun launchOnce(List<TestCase> cases, Launch launch) throws IOException {
    return judged(cases, start(input(cases), launch));
  }

  private JudgedRun judged(List<TestCase> cases, Outcome outcome) throws IOException {
    Workspace.Kind kind = workspace.kind(OUTPUT);
    try (InputStream in =
        kind == Workspace.Kind.FILE ? workspace.read(OUTPUT) : InputStream.nullInputStream()) {
      byte[] start = in.readNBytes(JudgedRun.OutputFile.COUNTED);
      JudgedOutput output =
          judge(
              cases,
              outcome,
              start.length == 0,
              new SequenceInputStream(new ByteArrayInputStream(start), in));
      boolean midLine =
          start.length > 0
              && start.length < JudgedRun.OutputFile.COUNTED
              && start[start.length - 1] != '\n';
      return new JudgedRun(
          cases,
          outcome,
          exitRule.judge(cases, outcome),
          new JudgedRun.OutputFile(kind, start.length, midLine),
          output);
    }
  }

  private static byte[] input(List<TestCase> cases) throws IOException {
    ByteArrayOutputStream input = new ByteArrayOutputStream();
    for (TestCase testCase : cases) {
      input.write(testCase.input());
    }
    return input.toByteArray();
  }
}
