package nqgrade.problems.expected;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.BiPredicate;
import nqgrade.problems.expected.TextCursor.Line;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether two lines match: they must have the same words, whatever spaces and tabs lie
 * between them.
 *
 * @param tolerance null to read numbers as any other words
 */
public record Comparison(boolean ignoreCase, @Nullable Tolerance tolerance) {
  /**
   * A line of the program's and one of the instructor's, compared.
   *
   * @param sameBlanks whether the spaces and tabs are the same too, as far as the words are
   */
  record Lines(Line written, Line expected, boolean same, boolean sameBlanks) {}

  /** Takes one line from each side. */
  Lines next(TextCursor written, TextCursor expected) throws IOException {
    BiPredicate<String, String> equal = ignoreCase ? String::equalsIgnoreCase : String::equals;
    BiPredicate<String, String> sameText =
        (mine, theirs) -> expected.reading().same(mine, theirs, equal);
    boolean same = true;
    boolean sameBlanks = written.blanks().equals(expected.blanks());
    boolean cut = false;
    while (same && !(written.atLineEnd() && expected.atLineEnd())) {
      String mine = written.word();
      String theirs = expected.word();
      // A piece that was cut for its length may hold only a part of a number.
      boolean followsCut = cut;
      cut = theirs.length() >= TextCursor.LONGEST_PIECE && expected.inWord();
      same =
          written.inWord() == expected.inWord()
              && (sameText.test(mine, theirs)
                  || (tolerance != null
                      && !cut
                      && !followsCut
                      && tolerance.allows(mine, theirs, sameText)));
      sameBlanks &= written.blanks().equals(expected.blanks());
      if (!same) {
        int offset = Math.max(0, StringUtils.indexOfDifference(mine, theirs));
        written.markDifference(offset);
        expected.markDifference(offset);
      }
    }
    return new Lines(written.endLine(), expected.endLine(), same, sameBlanks);
  }

  boolean sameWord(String written, String expected) {
    BiPredicate<String, String> equal = ignoreCase ? String::equalsIgnoreCase : String::equals;
    return equal.test(written, expected)
        || (tolerance != null && tolerance.allows(written, expected, equal));
  }

  /** Compares two lines that are already in memory. */
  Lines of(String written, String expected) {
    try {
      return next(
          TextCursor.of(written, OutputReading.PLAIN),
          TextCursor.of(expected, OutputReading.PLAIN));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What may help with two lines that differ. */
  Optional<String> advice(String written, String expected) {
    if (!ignoreCase && new Comparison(true, tolerance).of(written, expected).same()) {
      return Optional.of("Only the capital and small letters differ, and they count.");
    }
    if (StringUtils.deleteWhitespace(written).equals(StringUtils.deleteWhitespace(expected))) {
      return Optional.of("Only the spaces differ, but so that they split or join words.");
    }
    return Optional.ofNullable(tolerance)
        .filter(any -> new Comparison(ignoreCase, Tolerance.UNLIMITED).of(written, expected).same())
        .map(Tolerance::inWords);
  }
}
