package nqgrade.expected;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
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

  /** An output shorter than this is held in memory, so that its lines can be counted first. */
  private static final int HELD_BYTES = 8 << 20;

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

  /**
   * A blank line is an answer where the output has a line for each input, and otherwise a slip. So
   * a blank answer in the wrong place is wrong, and one answer left empty shifts no other.
   */
  @Override
  public JudgedOutput judge(List<TestCase> cases, InputStream output) throws IOException {
    boolean blankAnswers = cases.stream().anyMatch(asked -> answerTo(asked).isBlank());
    byte[] head = output.readNBytes(HELD_BYTES);
    if (head.length == HELD_BYTES) {
      TextCursor whole = cursor(new SequenceInputStream(new ByteArrayInputStream(head), output));
      return blankAnswers ? lineByLine(cases, whole) : withoutBlankLines(cases, whole);
    }
    if (!hasALineForEach(cases, cursor(new ByteArrayInputStream(head)))) {
      JudgedOutput lenient = withoutBlankLines(cases, cursor(new ByteArrayInputStream(head)));
      if (lenient.isRight() || !blankAnswers) {
        return lenient;
      }
    }
    return lineByLine(cases, cursor(new ByteArrayInputStream(head)));
  }

  private static TextCursor cursor(InputStream output) throws IOException {
    return new TextCursor(CharacterStream.ofOutput(output));
  }

  /** Blank lines at the end do not count, whether they are missing or too many. */
  private static boolean hasALineForEach(List<TestCase> cases, TextCursor written)
      throws IOException {
    long lastFilled = 0;
    for (written.skipBlankLines(); !written.atEnd(); written.skipBlankLines()) {
      lastFilled = written.endLine().number();
    }
    long lines = written.lineNumber() - 1;
    return lastFilled <= cases.size()
        && cases.stream().skip(lines).allMatch(asked -> answerTo(asked).isBlank());
  }

  private JudgedOutput lineByLine(List<TestCase> cases, TextCursor written) throws IOException {
    SlipTally slips = new SlipTally(written);
    List<Answer> answers = new ArrayList<>(cases.size());
    boolean cutShort = false;
    for (TestCase asked : cases) {
      if (written.atEnd() && !cutShort && answerTo(asked).isBlank()) {
        slips.addBlankLines(written.lineNumber(), 0, 1);
        answers.add(new Answer(asked, Verdict.RIGHT_TRIVIALLY, ""));
      } else {
        cutShort = written.atEnd();
        answers.add(answer(asked, written, slips));
      }
    }
    return finish(answers, written, slips, 0);
  }

  private JudgedOutput withoutBlankLines(List<TestCase> cases, TextCursor written)
      throws IOException {
    SlipTally slips = new SlipTally(written);
    List<Answer> answers = new ArrayList<>(cases.size());
    int blankAnswers = 0;
    for (TestCase asked : cases) {
      if (answerTo(asked).isBlank()) {
        blankAnswers++;
        answers.add(new Answer(asked, Verdict.RIGHT_TRIVIALLY, ""));
      } else {
        long blank = written.skipBlankLines();
        slips.addBlankLines(written.lineNumber(), blank, blankAnswers);
        blankAnswers = 0;
        answers.add(answer(asked, written, slips));
      }
    }
    return finish(answers, written, slips, blankAnswers);
  }

  private static JudgedOutput finish(
      List<Answer> answers, TextCursor written, SlipTally slips, int blankAnswers)
      throws IOException {
    long blank = written.skipBlankLines();
    slips.addBlankLines(written.lineNumber(), blank, blankAnswers);
    return new JudgedOutput(answers, surplus(written), slips.findings());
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
    Verdict ifRight = right.isBlank() ? Verdict.RIGHT_TRIVIALLY : Verdict.RIGHT;
    return new Answer(asked, lines.same() ? ifRight : Verdict.WRONG, lines.written().text());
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
