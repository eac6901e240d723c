package nqgrade.problems.expected;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A line of an expected output that may stand anywhere within a line of the program's. */
sealed interface SoughtLine {
  /**
   * A number with its sign and decimals, a run of letters and digits, or any other single
   * character.
   */
  Pattern WORD =
      Pattern.compile(
          "(?:(?<![\\p{L}\\p{N}_-])-)?\\d++(?:\\.\\d++)*+(?:[eE][+-]?\\d++)?+(?![\\p{L}_])|[\\p{L}\\p{M}\\p{N}_]++|\\S");

  /** One line of a program's output, cut into words. */
  record Written(String text, List<MatchResult> words) {
    static Written of(String text) {
      return new Written(text, WORD.matcher(text).results().toList());
    }

    /** The index of the first word that ends after this place. */
    int wordAfter(int place) {
      int low = 0;
      int high = words.size();
      while (low < high) {
        int middle = (low + high) >>> 1;
        if (words.get(middle).end() <= place) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      return low;
    }

    boolean isInsideWord(int place) {
      int word = wordAfter(place);
      return word < words.size() && words.get(word).start() < place;
    }
  }

  /**
   * Where its first occurrence at or after {@code from} ends. It never begins or ends inside a
   * word.
   */
  OptionalInt endIn(Written line, int from);

  /** The same words in the same order, whatever spaces lie between them. */
  record Text(Written expected, Comparison comparison) implements SoughtLine {
    @Override
    public OptionalInt endIn(Written line, int from) {
      int length = expected.words().size();
      for (int start = line.wordAfter(from); start + length <= line.words().size(); start++) {
        int same = 0;
        while (same < length
            && comparison.sameWord(
                line.words().get(start + same).group(), expected.words().get(same).group())) {
          same++;
        }
        if (same == length) {
          return OptionalInt.of(line.words().get(start + length - 1).end());
        }
      }
      return OptionalInt.empty();
    }
  }

  /** A pattern of RE2, whose time grows only in step with the length of the text. */
  record Regex(com.google.re2j.Pattern pattern) implements SoughtLine {
    /** Each match inside a word starts another search, so their number is bounded too. */
    private static final int MOST_INSIDE_WORDS = 50;

    static Regex of(String source, boolean ignoreCase) {
      int flags = ignoreCase ? com.google.re2j.Pattern.CASE_INSENSITIVE : 0;
      // Compiled alone first, so that an error quotes only what the instructor wrote.
      String checked = com.google.re2j.Pattern.compile(source, flags).pattern();
      return new Regex(
          com.google.re2j.Pattern.compile("(?:\\b|^|\\W)(" + checked + ")(?:\\b|$|\\W)", flags));
    }

    @Override
    public OptionalInt endIn(Written line, int from) {
      com.google.re2j.Matcher found = pattern.matcher(line.text());
      int start = Math.max(0, from - 1);
      for (int tries = 0;
          tries < MOST_INSIDE_WORDS && start <= line.text().length() && found.find(start);
          tries++) {
        if (found.start(1) >= from
            && !line.isInsideWord(found.start(1))
            && !line.isInsideWord(found.end(1))) {
          return OptionalInt.of(found.end(1));
        }
        start = found.start() + 1;
      }
      return OptionalInt.empty();
    }
  }
}
