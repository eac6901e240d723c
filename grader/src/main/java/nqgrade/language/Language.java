package nqgrade.language;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The programming languages that submissions may be written in. */
public enum Language {
  JAVA(".java", "*.class");

  private final String suffixes;
  private final String products;

  /** Each list has a space between its items. */
  Language(String suffixes, String products) {
    this.suffixes = suffixes;
    this.products = products;
  }

  /** Whether a file is a source in any of the languages, by its name. */
  public static boolean isSource(String name) {
    return Stream.of(values()).anyMatch(language -> language.owns(name));
  }

  /** Patterns for the names of the files that compilers leave behind. */
  public static List<String> products() {
    return Stream.of(values())
        .flatMap(language -> Stream.of(language.products.split(" ")))
        .toList();
  }

  /** Whether a file is a source in this language, by its name. */
  public boolean owns(String name) {
    return Stream.of(suffixes.split(" ")).anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
  }
}
