package nqgrade.output.init;

import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whose code a file is, as far as the names of its folders tell. */
enum Side {
  SOLUTION("(?:[\\w-]*[-_])?(?:solutions?|soln?|reference|model|answer-?key)(?:[-_][\\w-]*)?"),
  TEMPLATE("(?:[\\w-]*[-_])?(?:template|starter|skeleton|handout|stub)s?(?:[-_][\\w-]*)?"),
  UNMARKED("");

  private final String folderName;

  Side(String folderName) {
    this.folderName = folderName;
  }

  static Side of(String folder) {
    return Stream.of(SOLUTION, TEMPLATE)
        .filter(side -> !side.topOf(folder).isEmpty())
        .min(Comparator.comparingInt(side -> side.topOf(folder).length()))
        .orElse(UNMARKED);
  }

  /** The start of a folder's path, up to the name that marks it as this side's; or empty. */
  String topOf(String folder) {
    Matcher marked = Pattern.compile("(?i)(?:^|/)" + folderName + "(?=/|$)").matcher(folder);
    return this != UNMARKED && marked.find() ? folder.substring(0, marked.end()) : "";
  }
}
