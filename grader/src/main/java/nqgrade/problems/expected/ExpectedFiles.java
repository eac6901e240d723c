package nqgrade.problems.expected;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import nqgrade.base.finding.Finding;
import nqgrade.problems.FileCase;
import nqgrade.problems.FilePair;
import nqgrade.problems.JudgedOutput;
import nqgrade.problems.Problem;
import nqgrade.problems.TestCase;
import nqgrade.problems.expected.TextCursor.Line;

/** The problem in which each input file has one right output, which the instructor supplies. */
public record ExpectedFiles(Comparison comparison) implements Problem {
  @Override
  public Expected expected() {
    return Expected.REQUIRED;
  }

  @Override
  public boolean takesWholeFiles() {
    return true;
  }

  @Override
  public List<TestCase> readCases(FilePair pair) {
    return List.of(FileCase.of(pair));
  }

  @Override
  public JudgedOutput judge(List<TestCase> cases, InputStream output) throws IOException {
    FileCase asked = (FileCase) cases.get(0);
    Path file = Objects.requireNonNull(asked.pair().expected());
    OutputReading reading = OutputReading.of(file);
    try (InputStream expected = Files.newInputStream(file)) {
      return compare(asked, reading.open(output), reading.open(expected));
    }
  }

  private JudgedOutput compare(TestCase asked, TextCursor written, TextCursor expected)
      throws IOException {
    SlipTally slips = new SlipTally(written);
    Deque<Line> before = new ArrayDeque<>();
    while (true) {
      long blank = written.skipBlankLines();
      long expectedBlank = expected.skipBlankLines();
      long lineNumber = written.lineNumber();
      long expectedNumber = expected.lineNumber();
      if (written.atEnd() && expected.atEnd()) {
        // An editor may have added blank lines to the end of the expected output.
        slips.addBlankLines(lineNumber, blank, Math.min(blank, expectedBlank));
        return JudgedOutput.ofFile(asked, slips.findings(), List.of(), List.of());
      }
      List<Line> mine = new ArrayList<>();
      List<Line> right = new ArrayList<>();
      if (!written.atEnd() && !expected.atEnd()) {
        Comparison.Lines lines = comparison.next(written, expected);
        if (lines.same()) {
          slips.addBlankLines(lineNumber, blank, expectedBlank);
          slips.addLine(lines, List.of());
          before.addLast(lines.written());
          if (before.size() > FirstDifference.LINES_AROUND) {
            before.removeFirst();
          }
          continue;
        }
        mine.add(lines.written());
        right.add(lines.expected());
      }
      Finding fault =
          FirstDifference.of(
              comparison, before, lineNumber, readOn(mine, written), readOn(right, expected));
      while (!expected.atEnd()) {
        expected.endLine();
      }
      return JudgedOutput.ofFile(asked, slips.findings(), List.of(fault), List.of())
          .wrongFrom(new JudgedOutput.LinePlace(expectedNumber, expected.lineNumber() - 1));
    }
  }

  private static List<Line> readOn(List<Line> lines, TextCursor text) throws IOException {
    for (text.skipBlankLines();
        !text.atEnd() && lines.size() < FirstDifference.LINES_AHEAD;
        text.skipBlankLines()) {
      lines.add(text.endLine());
    }
    return lines;
  }
}
