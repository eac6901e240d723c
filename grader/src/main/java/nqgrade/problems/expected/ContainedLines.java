package nqgrade.problems.expected;

import com.google.re2j.PatternSyntaxException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import nqgrade.base.files.TextFile;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.base.text.OutputExcerpt;
import nqgrade.base.text.Printable;
import nqgrade.problems.FileCase;
import nqgrade.problems.FilePair;
import nqgrade.problems.JudgedOutput;
import nqgrade.problems.Problem;
import nqgrade.problems.TestCase;

/**
 * The problem in which an output is right if each line of the expected one is found in it, in
 * order. All else that the program prints, such as its prompts, is ignored.
 *
 * @param patterns whether each expected line is a regular expression
 */
public record ContainedLines(Comparison comparison, boolean patterns) implements Problem {
  /** An output is searched up to this much more than twice the length of the expected one. */
  private static final int SPARE_BYTES = 1 << 20;

  private static final int LINES_SHOWN = 6;

  @Override
  public Expected expected() {
    return Expected.WRITTEN_BY_HAND;
  }

  @Override
  public boolean takesWholeFiles() {
    return true;
  }

  @Override
  public List<TestCase> readCases(FilePair pair) {
    Path expected = pair.expected();
    if (expected != null) {
      List<String> lines = linesOf(expected);
      if (lines.stream().allMatch(String::isBlank)) {
        throw InputException.at(
            expected,
            1,
            "this file is empty, so under `compare.match` any output would pass; write what to look"
                + " for");
      }
      for (int i = 0; i < lines.size(); i++) {
        try {
          sought(lines.get(i));
        } catch (PatternSyntaxException e) {
          throw InputException.at(
              expected,
              i + 1L,
              "this is no pattern of RE2, which lacks back-references and look-around: %s in `%s`"
                  .formatted(e.getDescription(), e.getPattern()));
        }
      }
    }
    return List.of(FileCase.of(pair));
  }

  @Override
  public JudgedOutput judge(List<TestCase> cases, InputStream output) throws IOException {
    FileCase asked = (FileCase) cases.get(0);
    Path expected = Objects.requireNonNull(asked.pair().expected());
    byte[] searched = output.readNBytes(SPARE_BYTES + 2 * (int) Files.size(expected));
    List<String> written =
        TextFile.decode(searched)
            .text()
            .lines()
            .filter(line -> !line.isBlank())
            .map(String::strip)
            .toList();
    int at = 0;
    int from = 0;
    SoughtLine.Written line = SoughtLine.Written.of(written.isEmpty() ? "" : written.get(0));
    String previous = "";
    for (String wanted : linesOf(expected).stream().filter(text -> !text.isBlank()).toList()) {
      SoughtLine sought = sought(wanted);
      int startedAt = at;
      OptionalInt end = sought.endIn(line, from);
      while (end.isEmpty() && at + 1 < written.size()) {
        line = SoughtLine.Written.of(written.get(++at));
        end = sought.endIn(line, 0);
      }
      if (end.isEmpty()) {
        Finding fault =
            notFound(wanted, previous, written.subList(startedAt, written.size()))
                .withAdvice(
                    output.read() < 0
                        ? ""
                        : "Only the first "
                            + Amounts.bytes(searched.length)
                            + " of your output was searched.");
        return JudgedOutput.ofFile(asked, List.of(), List.of(fault), List.of());
      }
      from = end.getAsInt();
      previous = wanted;
    }
    return JudgedOutput.ofFile(asked, List.of(), List.of(), List.of());
  }

  private Finding notFound(String wanted, String previous, List<String> rest) {
    List<String> shown = new ArrayList<>(List.of("sought:    " + Printable.line(wanted, 200)));
    if (!previous.isEmpty()) {
      shown.add("after:     " + Printable.line(previous, 200));
    }
    OutputExcerpt.of(String.join("\n", rest), LINES_SHOWN)
        .forEach(line -> shown.add(VisibleText.WRITTEN + line));
    return Finding.of(
            FindingCode.WRONG_OUTPUT,
            patterns
                ? "Your output has no text that fits this pattern where it should."
                : "Your output lacks a text that it should hold.")
        .withEvidence(shown)
        .withAdvice(
            "You may word your prompts as you like, but each result must stand on one line, as"
                + " whole words, and in the right order.");
  }

  private SoughtLine sought(String line) {
    return patterns
        ? SoughtLine.Regex.of(line, comparison.ignoreCase())
        : new SoughtLine.Text(SoughtLine.Written.of(line), comparison);
  }

  private static List<String> linesOf(Path expected) {
    return TextFile.read(expected).text().lines().map(String::strip).toList();
  }
}
