package nqgrade.expected;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nqgrade.expected.TextCursor.Line;
import nqgrade.files.CharacterStream;
import nqgrade.files.Digest;
import nqgrade.finding.Finding;
import nqgrade.problem.Answer;
import nqgrade.problem.Answer.Verdict;
import nqgrade.problem.FilePair;
import nqgrade.problem.JudgedOutput;
import nqgrade.problem.Problem;
import nqgrade.problem.TestCase;
import nqgrade.text.Printable;
import nqgrade.text.Words;

/** The problem in which each line of input has one right line of output. */
public record ExpectedLines(Comparison comparison) implements Problem {
  /** How much longer than twice the expected line the copy of an answer may be. */
  private static final int SPARE_ROOM = 1000;

  @Override
  public Expected expected() {
    return Expected.REQUIRED;
  }

  @Override
  public List<TestCase> readCases(FilePair pair) {
    return LineCase.read(pair);
  }

  /** A line that has two answers, like a command that empties a queue, depends on earlier ones. */
  @Override
  public boolean areIndependentLines(List<TestCase> cases) {
    return cases.stream().distinct().count()
        == cases.stream().map(TestCase::name).distinct().count();
  }

  @Override
  public void addTo(Digest digest) {
    digest.add("lines " + comparison);
  }

  @Override
  public JudgedOutput judge(List<TestCase> cases, InputStream output) throws IOException {
    TextCursor written = new TextCursor(CharacterStream.ofOutput(output));
    SlipTally slips = new SlipTally(written);
    List<Answer> answers = new ArrayList<>(cases.size());
    int next = 0;
    while (true) {
      // Blank answers take the blank lines that come next. Any difference in their number is a
      // slip.
      long blank = written.skipBlankLines();
      boolean going =
          blank > 0 || !written.atEnd() || (next > 0 && answers.get(next - 1).isRight());
      int first = next;
      for (; next < cases.size() && answerTo(cases.get(next)).isBlank(); next++) {
        answers.add(
            new Answer(cases.get(next), going ? Verdict.RIGHT_TRIVIALLY : Verdict.MISSING, ""));
      }
      slips.addBlankLines(written.lineNumber(), blank, next - first);
      if (next == cases.size()) {
        return new JudgedOutput(answers, surplus(written), slips.findings());
      }
      answers.add(answer(cases.get(next++), written, slips));
    }
  }

  @Override
  public List<Finding> explain(List<Answer> answers) {
    List<Answer> wrong =
        answers.stream().filter(answer -> answer.verdict() == Verdict.WRONG).toList();
    if (wrong.isEmpty()) {
      return List.of();
    }
    Answer shortest = Collections.min(wrong, Comparator.comparing(Answer::testCase));
    TestCase asked = shortest.testCase();
    Comparison.Lines lines = comparison.of(shortest.text(), answerTo(asked));
    Finding finding =
        Finding.of("wrong-output", "Input \"" + asked + "\": your answer is not the expected one.")
            .withEvidence(
                VisibleText.withLegend(
                    List.of(
                        VisibleText.WRITTEN + VisibleText.of(lines.written()),
                        VisibleText.EXPECTED + VisibleText.of(lines.expected()))))
            .withInput(List.of(asked.name()));
    finding =
        comparison
            .advice(shortest.text(), answerTo(asked))
            .map(finding::withAdvice)
            .orElse(finding);
    long others = wrong.stream().map(Answer::testCase).distinct().count() - 1;
    boolean all = answers.stream().noneMatch(answer -> answer.verdict() == Verdict.MISSING);
    return List.of(
        others == 0
            ? finding
            : finding.withAdvice(
                "The answer is wrong for "
                    + (all ? "" : "at least ")
                    + Words.count(others, "more input")
                    + "."));
  }

  private Answer answer(TestCase asked, TextCursor written, SlipTally slips) throws IOException {
    if (written.atEnd()) {
      return new Answer(asked, Verdict.MISSING, "");
    }
    String right = answerTo(asked);
    written.keep(2 * right.length() + SPARE_ROOM);
    Comparison.Lines lines =
        comparison.next(written, new TextCursor(CharacterStream.of(right + "\n")));
    if (lines.same()) {
      slips.addLine(lines, List.of(asked.name()));
    }
    return new Answer(asked, lines.same() ? Verdict.RIGHT : Verdict.WRONG, lines.written().text());
  }

  private static Optional<Finding> surplus(TextCursor written) throws IOException {
    if (written.atEnd()) {
      return Optional.empty();
    }
    Line first = written.endLine();
    long extra = 1;
    for (written.skipBlankLines(); !written.atEnd(); written.skipBlankLines()) {
      written.endLine();
      extra++;
    }
    return Optional.of(
        Finding.of(
                "too-many-lines",
                "The output has %s too many. It should have ended before line %s."
                    .formatted(Words.count(extra, "line"), first.number()))
            .withEvidence(
                List.of("line " + first.number() + ": " + Printable.line(first.text(), 100)))
            .withAdvice("Write exactly one line for each line of the input, and nothing else."));
  }

  private static String answerTo(TestCase testCase) {
    return ((LineCase) testCase).answer();
  }
}
