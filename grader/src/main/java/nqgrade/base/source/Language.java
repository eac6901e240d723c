package nqgrade.base.source;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The programming languages that submissions may be written in. */
public enum Language {
  JAVA("javac", ".java", "*.class"),
  C("gcc", ".c .h", "*.o *.gch"),
  CPP("g++", ".cpp .cc .cxx .c++ .hpp .hh", "*.o *.gch"),
  PYTHON("python3", ".py", "*.pyc");

  private final String tool;
  private final String suffixes;
  private final String products;

  /** {@code suffixes} and {@code products} are lists with a space between their items. */
  Language(String tool, String suffixes, String products) {
    this.tool = tool;
    this.suffixes = suffixes;
    this.products = products;
  }

  /** The language of a source file, by its name. */
  public static Optional<Language> of(String name) {
    return Stream.of(values()).filter(language -> language.owns(name)).findFirst();
  }

  public static boolean isSource(String name) {
    return of(name).isPresent();
  }

  /** Its usual compiler or interpreter. */
  public String tool() {
    return tool;
  }

  /** Patterns for the names of the files that its compiler leaves behind. */
  public List<String> products() {
    return List.of(products.split(" "));
  }

  /** Whether a file is a source in this language, by its name. */
  public boolean owns(String name) {
    int dot = name.lastIndexOf('.');
    return dot >= 0
        && (suffixes + " ").contains(name.substring(dot).toLowerCase(Locale.ROOT) + " ");
  }

  /** As people write it, such as "C++". */
  public String displayName() {
    return switch (this) {
      case JAVA -> "Java";
      case C -> "C";
      case CPP -> "C++";
      case PYTHON -> "Python";
    };
  }
}
