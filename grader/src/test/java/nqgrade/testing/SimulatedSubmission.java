package nqgrade.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.text.Amounts;
import nqgrade.grading.engine.GradingListener;
import nqgrade.grading.engine.SubmissionGrader;
import nqgrade.grading.rubric.Rubric;
import nqgrade.intake.Intake;
import nqgrade.output.report.Feedback;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.Scorer;

/** A right hw1 program into which a test plants faults, graded by the real engine in no time. */
public final class SimulatedSubmission {
  public static final Duration START_UP = Duration.ofMillis(250);
  private static final Map<String, String> SOLVED = new ConcurrentHashMap<>();
  private static final Rubric HW1 = Project.rubrics().read("hw1");

  private Function<List<String>, FakeWorkspace.Behaviour> program = this::behave;
  private final FakeWorkspace workspace = new FakeWorkspace(input -> program.apply(input));
  private final Map<Pattern, Duration> times = new LinkedHashMap<>();
  private UnaryOperator<List<String>> answers =
      input -> input.stream().map(SimulatedSubmission::solve).toList();
  private String crashing = "";
  private Rubric rubric = HW1;

  /** Answers "No solution" to the inputs that match. */
  public SimulatedSubmission wrongOn(String pattern) {
    return answering(
        input ->
            input.stream()
                .map(line -> line.matches(pattern) ? "No solution" : solve(line))
                .toList());
  }

  /** Writes these lines for the lines of an input file. */
  public SimulatedSubmission answering(UnaryOperator<List<String>> lines) {
    answers = lines;
    return this;
  }

  /** Writes nothing and fails, if any input matches. */
  public SimulatedSubmission crashingOn(String pattern) {
    crashing = pattern;
    return this;
  }

  /** Takes this much longer for each input that matches. */
  public SimulatedSubmission taking(String time, String pattern) {
    times.put(Pattern.compile(pattern), Amounts.parseDuration(time));
    return this;
  }

  public SimulatedSubmission underLimit(String time) {
    rubric = rubric.withTimeLimit(Amounts.parseDuration(time));
    return this;
  }

  /** Is graded by another rubric, which must build and run NQueens.jar as hw1's does. */
  public SimulatedSubmission under(Rubric other) {
    rubric = other;
    return this;
  }

  /** Does this on each input file, in place of any other fault. */
  public SimulatedSubmission behaving(Function<List<String>, FakeWorkspace.Behaviour> other) {
    program = other;
    return this;
  }

  public Grade grade() throws IOException {
    return grade(GradingListener.SILENT);
  }

  public Grade grade(GradingListener listener) throws IOException {
    Path folder = Project.ROOT.resolve("testcases/submissions/_base");
    try (ScratchFolder scratch = ScratchFolder.create()) {
      return new Scorer(rubric)
          .grade(
              new SubmissionGrader(rubric, workspace, scratch)
                  .record(Intake.single(folder, rubric.work().layout()), listener));
    }
  }

  public String feedback(Grade grade) {
    return new Feedback(rubric).of(grade);
  }

  public List<FakeWorkspace.Made> launches() {
    return workspace.launches();
  }

  /** The right line for a line of input. */
  public static String solve(String line) {
    return SOLVED.computeIfAbsent(line, SimulatedSubmission::search);
  }

  /** The right output file for the lines of an input file. */
  public static String solveAll(List<String> input) {
    return input.stream().map(line -> solve(line) + "\n").collect(Collectors.joining());
  }

  private FakeWorkspace.Behaviour behave(List<String> input) {
    Duration time = START_UP;
    for (Map.Entry<Pattern, Duration> delay : times.entrySet()) {
      long count = input.stream().filter(delay.getKey().asMatchPredicate()).count();
      time = time.plus(delay.getValue().multipliedBy(count));
    }
    return input.stream().anyMatch(line -> line.matches(crashing))
        ? new FakeWorkspace.Behaviour("", time, 1)
        : new FakeWorkspace.Behaviour(
            answers.apply(input).stream().map(line -> line + "\n").collect(Collectors.joining()),
            time,
            0);
  }

  private static String search(String line) {
    int[] given = Stream.of(line.split(" ")).mapToInt(Integer::parseInt).toArray();
    int[] rows = new int[given[0] + 1];
    rows[given[1]] = given[2];
    return fill(rows, 1)
        ? IntStream.range(1, rows.length)
            .mapToObj(column -> column + " " + rows[column] + " ")
            .collect(Collectors.joining())
        : "No solution";
  }

  private static boolean fill(int[] rows, int column) {
    if (column == rows.length || rows[column] != 0) {
      return column == rows.length || fill(rows, column + 1);
    }
    for (int row = 1; row < rows.length; row++) {
      boolean free = true;
      for (int other = 1; other < rows.length && free; other++) {
        free =
            rows[other] == 0
                || (rows[other] != row && Math.abs(rows[other] - row) != Math.abs(other - column));
      }
      rows[column] = row;
      if (free && fill(rows, column + 1)) {
        return true;
      }
      rows[column] = 0;
    }
    return false;
  }
}
