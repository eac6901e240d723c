package nqgrade.base.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Small pieces of English for messages. */
public final class Words {
  private Words() {}

  /** "1 line", "2 lines". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** "a", "a and b", "a, b and c". */
  public static String and(Collection<?> items) {
    return join(items, " and ");
  }

  /** Like {@link #and}, but names only the first {@code most} items: "a, b and 3 more". */
  public static String andAtMost(int most, List<String> items) {
    return items.size() <= most
        ? and(items)
        : String.join(", ", items.subList(0, most)) + " and " + (items.size() - most) + " more";
  }

  /** "a", "a or b", "a, b or c". */
  public static String or(Collection<?> items) {
    return join(items, " or ");
  }

  /** Each name between backticks. */
  public static List<String> quoted(Collection<String> names) {
    return names.stream().map(name -> "`" + name + "`").toList();
  }

  /** The known word that {@code word} most likely is a slip for, if any is close. */
  public static Optional<String> nearest(String word, Collection<String> known) {
    String typed = word.toLowerCase(Locale.ROOT);
    LevenshteinDistance distance = new LevenshteinDistance(typed.length() < 4 ? 1 : 2);
    ToIntFunction<String> edits = other -> distance.apply(typed, other.toLowerCase(Locale.ROOT));
    return known.stream()
        .filter(other -> edits.applyAsInt(other) >= 0)
        .min(Comparator.comparingInt(edits));
  }

  /** "unknown key `point`; did you mean `points`?", or the choices when none is close. */
  public static String unknown(String kind, String word, Collection<String> known) {
    String choices = known.isEmpty() || known.size() > 20 ? "" : "; use " + or(quoted(known));
    return "unknown "
        + kind
        + " `"
        + word
        + "`"
        + nearest(word, known).map(near -> "; did you mean `" + near + "`?").orElse(choices);
  }

  /** Why a file operation failed, without the name of an exception class. */
  public static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof NotDirectoryException || failure instanceof FileAlreadyExistsException) {
      return "a file is in the way";
    }
    if (failure instanceof FileSystemException system && system.getReason() != null) {
      return system.getReason();
    }
    return Objects.requireNonNullElse(failure.getMessage(), "input/output error");
  }

  private static String join(Collection<?> items, String lastJoint) {
    List<String> words = items.stream().map(String::valueOf).toList();
    int last = words.size() - 1;
    return last < 1
        ? String.join("", words)
        : String.join(", ", words.subList(0, last)) + lastJoint + words.get(last);
  }

  /** The text without the backticks that mark code, for places that show plain text. */
  public static String withoutCodeMarks(String text) {
    return text.replace("`", "");
  }
}
