package nqgrade.problems.expected;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Printable;
import nqgrade.base.text.Words;
import nqgrade.problems.Answer;
import nqgrade.problems.Answer.Verdict;
import nqgrade.problems.FilePair;
import nqgrade.problems.JudgedOutput;
import nqgrade.problems.Problem;
import nqgrade.problems.TestCase;
import nqgrade.problems.expected.TextCursor.Line;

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
    return LinePairing.read(pair);
  }

  /**
   * A line that has two answers, like a command that empties a queue, depends on earlier ones. An
   * exit status belongs to a whole file.
   */
  @Override
  public boolean areIndependentLines(List<TestCase> cases) {
    List<LineCase> lines = asLines(cases);
    return lines.stream().allMatch(line -> line.exitStatus().isEmpty())
        && lines.stream()
                .map(line -> List.of(line.name(), line.readableAnswer()))
                .distinct()
                .count()
            == lines.stream().map(TestCase::name).distinct().count();
  }

  /**
   * A blank line is an answer where the output has a line for each input, and otherwise a slip. So
   * a blank answer in the wrong place is wrong, and one answer left empty shifts no other. Blank
   * lines that the expected output has between its answers may be written or left out.
   */
  @Override
  public JudgedOutput judge(List<TestCase> asked, InputStream output) throws IOException {
    List<LineCase> cases = asLines(asked);
    OutputReading reading = cases.get(0).layout().reading();
    boolean blankAnswers = cases.stream().anyMatch(LineCase::hasBlankAnswer);
    boolean strayBlanks = cases.stream().anyMatch(line -> line.layout().strayBlanks() > 0);
    byte[] head = output.readNBytes(HELD_BYTES);
    if (head.length == HELD_BYTES) {
      TextCursor whole =
          reading.open(new SequenceInputStream(new ByteArrayInputStream(head), output));
      return blankAnswers && !strayBlanks
          ? lineByLine(cases, whole)
          : withoutBlankLines(cases, whole);
    }
    boolean lineForEach = hasALineForEach(cases, reading.open(new ByteArrayInputStream(head)));
    if (!lineForEach || strayBlanks) {
      JudgedOutput lenient = withoutBlankLines(cases, reading.open(new ByteArrayInputStream(head)));
      if (lineForEach ? isRightWithBlanksInPlace(lenient) : lenient.isRight() || !blankAnswers) {
        return lenient;
      }
    }
    return lineByLine(cases, reading.open(new ByteArrayInputStream(head)));
  }

  private static boolean isRightWithBlanksInPlace(JudgedOutput judged) {
    return judged.isRight()
        && judged.slips().stream().noneMatch(slip -> slip.code() == FindingCode.FORMAT_BLANK_LINE);
  }

  /** Blank lines at the end do not count, whether they are missing or too many. */
  private static boolean hasALineForEach(List<LineCase> cases, TextCursor written)
      throws IOException {
    long lastFilled = 0;
    for (written.skipBlankLines(); !written.atEnd(); written.skipBlankLines()) {
      lastFilled = written.endLine().number();
    }
    long lines = written.lineNumber() - 1;
    return lastFilled <= cases.size()
        && cases.stream().skip(lines).allMatch(LineCase::hasBlankAnswer);
  }

  private JudgedOutput lineByLine(List<LineCase> cases, TextCursor written) throws IOException {
    SlipTally slips = new SlipTally(written);
    List<Answer> answers = new ArrayList<>(cases.size());
    boolean cutShort = false;
    for (LineCase asked : cases) {
      if (written.atEnd() && !cutShort && asked.hasBlankAnswer()) {
        slips.addBlankLines(written.lineNumber(), 0, asked.blankLinesNeeded());
        answers.add(new Answer(asked, Verdict.RIGHT_TRIVIALLY, ""));
      } else {
        cutShort = written.atEnd();
        answers.add(answer(asked, written, slips));
      }
    }
    skipBlankLines(written, slips, 0, cases.get(cases.size() - 1).layout().blanksAfter());
    return new JudgedOutput(answers, surplus(written), slips.findings());
  }

  private JudgedOutput withoutBlankLines(List<LineCase> cases, TextCursor written)
      throws IOException {
    SlipTally slips = new SlipTally(written);
    List<Answer> answers = new ArrayList<>(cases.size());
    int needed = 0;
    int allowed = 0;
    for (LineCase asked : cases) {
      allowed += asked.layout().blanksBefore();
      if (asked.hasBlankAnswer()) {
        needed += asked.blankLinesNeeded();
        allowed++;
        answers.add(new Answer(asked, Verdict.RIGHT_TRIVIALLY, ""));
      } else {
        skipBlankLines(written, slips, needed, allowed);
        needed = 0;
        allowed = 0;
        answers.add(answer(asked, written, slips));
      }
      allowed += asked.layout().blanksAfter();
    }
    skipBlankLines(written, slips, needed, allowed);
    return new JudgedOutput(answers, surplus(written), slips.findings());
  }

  /** It is a slip if there are fewer blank lines here than are needed, or more than are allowed. */
  private static void skipBlankLines(TextCursor written, SlipTally slips, int needed, int allowed)
      throws IOException {
    long blank = written.skipBlankLines();
    slips.addBlankLines(written.lineNumber(), blank, Math.max(needed, Math.min(blank, allowed)));
  }

  @Override
  public List<Finding> explain(List<Answer> answers) {
    List<Answer> wrong =
        answers.stream().filter(answer -> answer.verdict() == Verdict.WRONG).toList();
    if (wrong.isEmpty()) {
      return List.of();
    }
    Answer shortest = Collections.min(wrong, Comparator.comparing(Answer::testCase));
    LineCase asked = (LineCase) shortest.testCase();
    Comparison.Lines lines = comparison.of(shortest.text(), asked.readableAnswer());
    Finding finding =
        Finding.of(
                FindingCode.WRONG_OUTPUT,
                "Input \"" + asked + "\": your answer is not the expected one.")
            .withEvidence(
                VisibleText.markingSpacesIfAtFault(
                    List.of(
                        VisibleText.WRITTEN + VisibleText.of(lines.written()),
                        VisibleText.EXPECTED + VisibleText.of(lines.expected()))))
            .withInput(List.of(asked.name()));
    finding =
        comparison
            .advice(shortest.text(), asked.readableAnswer())
            .map(finding::withAdvice)
            .orElse(finding);
    long others = wrong.stream().map(answer -> answer.testCase().name()).distinct().count() - 1;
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

  private Answer answer(LineCase asked, TextCursor written, SlipTally slips) throws IOException {
    if (written.atEnd()) {
      return new Answer(asked, Verdict.MISSING, "");
    }
    written.keep(2 * asked.answer().length() + SPARE_ROOM);
    LineCase.Layout layout = asked.layout();
    Comparison.Lines lines =
        comparison.next(written, TextCursor.of(asked.answer() + layout.end(), layout.reading()));
    if (lines.same()) {
      slips.addLine(lines, List.of(asked.name()));
    }
    Verdict ifRight = asked.hasBlankAnswer() ? Verdict.RIGHT_TRIVIALLY : Verdict.RIGHT;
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
                FindingCode.TOO_MANY_LINES,
                "The output has %s too many. It should have ended before line %s."
                    .formatted(Words.count(extra, "line"), first.number()))
            .withEvidence(
                List.of("line " + first.number() + ": " + Printable.line(first.text(), 100)))
            .withAdvice("Write exactly one line for each line of the input, and nothing else."));
  }

  private static List<LineCase> asLines(List<TestCase> cases) {
    return cases.stream().map(LineCase.class::cast).toList();
  }
}
