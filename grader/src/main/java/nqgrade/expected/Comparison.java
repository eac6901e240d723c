package nqgrade.expected;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;
import nqgrade.expected.TextCursor.Line;
import nqgrade.files.CharacterStream;
import nqgrade.files.YamlValue;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * When two lines say the same: they have the same words, whatever blanks lie between them.
 *
 * @param tolerance by how much numbers may differ, absolutely or relatively; null to read them as
 *     any other words
 */
public record Comparison(boolean ignoreCase, @Nullable BigDecimal tolerance) {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d{1,400}(\\.\\d{0,400})?|\\.\\d{1,400})([eE][+-]?\\d{1,3})?");

  /**
   * A line of the program's and one of the instructor's, compared.
   *
   * @param sameBlanks whether the spaces and tabs are the same too, as far as the words are
   */
  record Lines(Line written, Line expected, boolean same, boolean sameBlanks) {}

  /** Reads a rubric's {@code compare}. */
  public static Comparison read(YamlValue compare) {
    compare.allow("ignore-case", "tolerance");
    return new Comparison(
        compare.isSet("ignore-case"),
        compare.find("tolerance").map(YamlValue::nonNegativeNumber).orElse(null));
  }

  /** Takes one line from each side. */
  Lines next(TextCursor written, TextCursor expected) throws IOException {
    boolean same = true;
    boolean sameBlanks = written.blanks().equals(expected.blanks());
    boolean inWord = false;
    while (same && !(written.atLineEnd() && expected.atLineEnd())) {
      String mine = written.word();
      String theirs = expected.word();
      boolean whole = !inWord && !expected.inWord();
      inWord = expected.inWord();
      same =
          written.inWord() == inWord
              && (sameText(mine, theirs) || (whole && nearNumbers(mine, theirs)));
      sameBlanks &= written.blanks().equals(expected.blanks());
      if (!same) {
        int offset = Math.max(0, StringUtils.indexOfDifference(mine, theirs));
        written.markDifference(offset);
        expected.markDifference(offset);
      }
    }
    return new Lines(written.endLine(), expected.endLine(), same, sameBlanks);
  }

  /** Compares two lines that are already in memory. */
  Lines of(String written, String expected) {
    try {
      return next(
          new TextCursor(CharacterStream.of(written)),
          new TextCursor(CharacterStream.of(expected)));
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
        .filter(any -> expected.matches("(?s).*\\d.*"))
        .map(
            most ->
                "A number may be off by "
                    + most.toPlainString()
                    + ", or by that share of the expected one.");
  }

  private boolean sameText(String written, String expected) {
    return ignoreCase ? written.equalsIgnoreCase(expected) : written.equals(expected);
  }

  private boolean nearNumbers(String written, String expected) {
    if (tolerance == null
        || !NUMBER.matcher(written).matches()
        || !NUMBER.matcher(expected).matches()) {
      return false;
    }
    BigDecimal right = new BigDecimal(expected);
    BigDecimal allowed = tolerance.multiply(right.abs().max(BigDecimal.ONE));
    return new BigDecimal(written).subtract(right).abs().compareTo(allowed) <= 0;
  }
}
