package nqgrade.expected;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import nqgrade.files.Digest;
import nqgrade.files.TextFile;
import nqgrade.problem.FilePair;
import nqgrade.problem.TestCase;
import nqgrade.text.InputException;
import nqgrade.text.Printable;
import nqgrade.text.Words;

/** One line of input, and the one line that answers it. Either may be blank, but not both. */
record LineCase(String name, String answer) implements TestCase {
  private static final int MOST_LINES = 100_000;

  /** Pairs the lines of two files. Without an expected output, every answer is left blank. */
  static List<TestCase> read(FilePair pair) {
    Path input = pair.inputOfLines();
    Path expected = pair.expected();
    List<String> asked = lines(input);
    List<String> answers =
        expected == null ? Collections.nCopies(asked.size(), "") : lines(expected);
    // Blank lines are strays if the others pair up, and otherwise stand for an empty input or
    // answer.
    if (filled(asked).size() == filled(answers).size()) {
      asked = filled(asked);
      answers = filled(answers);
    }
    List<TestCase> cases = new ArrayList<>();
    for (int i = 0; i < Math.max(asked.size(), answers.size()); i++) {
      String line = i < asked.size() ? asked.get(i) : "";
      String answer = i < answers.size() ? answers.get(i) : "";
      if (line.isBlank() && answer.isBlank()) {
        continue;
      }
      if (i >= Math.min(asked.size(), answers.size())) {
        throw InputException.at(
            i < asked.size() ? input : Objects.requireNonNull(expected),
            i + 1L,
            "%s has %s, but %s has %s. With `cases: lines` each input line has one line of answer; mend the files, or set `cases: files`"
                .formatted(
                    input.getFileName(),
                    Words.count(filled(asked).size(), "line"),
                    Objects.requireNonNull(expected).getFileName(),
                    filled(answers).size()));
      }
      cases.add(new LineCase(line, answer));
    }
    if (cases.isEmpty()) {
      throw pair.place().error(input + " has no inputs; add a line");
    }
    return cases;
  }

  @Override
  public int[] rank() {
    return new int[] {name.length(), answer.length()};
  }

  @Override
  public void addTo(Digest digest) {
    digest.add(answer);
  }

  @Override
  public String toString() {
    return Printable.line(name, LONGEST_NAME_SHOWN);
  }

  private static List<String> filled(List<String> lines) {
    return lines.stream().filter(line -> !line.isBlank()).toList();
  }

  private static List<String> lines(Path file) {
    List<String> lines = TextFile.read(file).text().lines().limit(MOST_LINES + 1).toList();
    if (lines.size() > MOST_LINES) {
      throw InputException.at(
          file,
          lines.size(),
          "`cases: lines` takes at most "
              + MOST_LINES
              + " lines in a file; split it, or set `cases: files`");
    }
    return lines;
  }
}
