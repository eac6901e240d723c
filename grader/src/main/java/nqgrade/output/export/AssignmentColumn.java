package nqgrade.output.export;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import nqgrade.base.sheet.Sheet;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Printable;
import nqgrade.base.text.Words;

/** Finds an assignment's column in a gradebook, by the words of the rubric's title. */
public final class AssignmentColumn {
  private static final Pattern WORD =
      Pattern.compile("\\p{L}+|\\d+(?:\\.\\d+)*[a-z]?(?!\\p{L})|\\d+");

  /** What Canvas, Blackboard and Brightspace put after an assignment's name. */
  private static final Pattern AFTER_NAME =
      Pattern.compile("\\(\\d+\\)$|\\[Total Pts:.*| Points Grade( <.*>)?$");

  private AssignmentColumn() {}

  /** Whether an assignment's name on a platform has the words of the rubric's title in it. */
  public static boolean fits(String name, String title) {
    return Collections.indexOfSubList(words(name), words(title)) >= 0;
  }

  /** The one of these columns that is the assignment's. */
  static int among(List<Integer> assignments, Sheet sheet, String title, String platform) {
    List<String> titles = sheet.header().titles();
    List<Integer> fitting =
        assignments.stream()
            .filter(column -> words(titles.get(column)).equals(words(title)))
            .toList();
    if (fitting.isEmpty()) {
      fitting = assignments.stream().filter(column -> fits(titles.get(column), title)).toList();
    }
    if (fitting.size() == 1) {
      return fitting.get(0);
    }
    List<String> shown =
        (fitting.isEmpty() ? assignments : fitting).stream().map(titles::get).toList();
    String listed = Printable.line(Words.and(Words.quoted(shown)), 600);
    String renaming =
        platform.equals("Brightspace")
            ? "give the rubric the title of the right one"
            : "put `" + title + "` into the right column's title and keep the number at its end";
    throw new InputException(
        fitting.isEmpty()
            ? "%s has no column for %s (%s); create the assignment in %s and export again, or %s"
                .formatted(
                    sheet.file(),
                    title,
                    shown.isEmpty() ? "it has no assignments" : "it has " + listed,
                    platform,
                    renaming)
            : "%s has several columns that could be %s: %s; delete the others from the sheet, which leaves them as they are in %s"
                .formatted(sheet.file(), title, listed, platform));
  }

  /** "Homework #01 (123)" and "HW1" both give "hw" and "1". */
  private static List<String> words(String title) {
    String name =
        AFTER_NAME
            .matcher(title)
            .replaceFirst("")
            .toLowerCase(Locale.ROOT)
            .replaceAll("home ?work", "hw");
    return WORD.matcher(name)
        .results()
        .map(word -> word.group().replaceFirst("^0+(?=\\d)", ""))
        .toList();
  }
}
