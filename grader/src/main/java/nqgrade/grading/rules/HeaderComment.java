package nqgrade.grading.rules;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.base.source.SourceFiles;

/**
 * Reads the fields of an opening comment. People write these in every way, so where a line could be
 * a field, it is taken for one.
 *
 * @param templateLines lines that the student was given, which say nothing about the student
 */
record HeaderComment(String file, List<String> lines, Set<String> templateLines) {
  private static final int MOST_LINES = 200;
  private static final int LONGEST_LINE = 300;

  private static final String SUFFIX = "\\.(?:java|py|[ch](?:pp|xx)?|cc|hh)\\b";
  private static final String NAME_LABEL =
      "(?<!(?:file|class|user|program|project) )names?|authors?|programmer|student(?!"
          + " ?(?:id|no|nu|#))|by";
  private static final String ID_LABEL =
      "(?:cruz|net|campus|student|user|s|u)?[-_]?id|login|user ?name|e-?mail|student"
          + " ?(?:number|no|#)";
  private static final String ROLE_LABEL = "role|purpose|description|desc|summary|about|brief";

  private static final Pattern DECORATION = Pattern.compile("^[\\s/*#=~|+-]+|[\\s/*#=~|+-]+$");
  private static final Pattern SEPARATOR = Pattern.compile("[,;|()<>\\[\\]/:]| [-\u2013\u2014]+ ");
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "(?i)[<\\[({ ]*(your\\b.*|(todo|tbd|fixme)\\b.*|(full )?name|(campus"
              + " )?id|x{3,}|[._?\u2026]+)[>\\])} ]*");
  private static final Pattern CAPITALISED_NAME =
      Pattern.compile(
          "\\p{Lu}[\\p{L}'\u2019.-]+,? (\\p{Ll}{1,3} |\\p{Lu}\\.? ){0,2}\\p{Lu}[\\p{L}.]");
  private static final Pattern SHORT_NAME =
      Pattern.compile(
          "[\\p{L}'\u2019.-]+( [\\p{L}'\u2019.-]+){1,2}|\\p{Lu}\\p{Ll}+|\\p{Lo}[\\p{Lo}\\p{M} ]+");
  private static final Pattern ID =
      Pattern.compile(
          "\\w@\\w|\\p{Lu}\\p{L}+"
              + " \\([a-z]+\\)|\\d{5}|\\b(?!(?i:cmps|cse|csc|hw|lab|pa|asg)\\d)[a-zA-Z]{2,}\\d");
  private static final Pattern LOGIN =
      Pattern.compile("(\\p{Lu}\\S* ){0,4}[a-z][a-z\\d._-]+( [\\p{Lu}\\d]\\S*){0,4}");
  private static final Pattern WORD = Pattern.compile("\\p{L}{2,}");

  /** The lines that say something, without comment marks and banners. */
  static List<String> lines(String comments) {
    return Normalizer.normalize(comments, Normalizer.Form.NFKC)
        .lines()
        .limit(MOST_LINES)
        .map(line -> line.substring(0, Math.min(line.length(), LONGEST_LINE)))
        .map(line -> DECORATION.matcher(line).replaceAll("").replaceAll("\\s+", " "))
        .filter(line -> line.codePoints().anyMatch(Character::isLetterOrDigit))
        .toList();
  }

  boolean gives(String field) {
    if (field.equals("file")) {
      String stem = Normalizer.normalize(SourceFiles.stem(file), Normalizer.Form.NFKC);
      return anyLine(word(Pattern.quote(stem)));
    }
    if (lines.stream().anyMatch(line -> value(field, line).isPresent() && !isBlank(field, line))) {
      return true;
    }
    if (!unfilled(field).isEmpty()) {
      return false;
    }
    return switch (field) {
      case "name" -> hasName();
      case "id" -> hasId();
      case "role" -> hasRole();
      default -> anyLine(word(Pattern.quote(field)));
    };
  }

  /** The lines that have this field's label and still wait for its value. */
  List<String> unfilled(String field) {
    return lines.stream().filter(line -> isBlank(field, line)).toList();
  }

  private boolean isBlank(String field, String line) {
    Optional<String> value = value(field, line);
    if (value.isEmpty()) {
      return false;
    }
    if (value.get().isEmpty()) {
      int next = lines.indexOf(line) + 1;
      return next == lines.size() || lines.get(next).contains(":");
    }
    boolean personal = field.equals("name") || field.equals("id");
    return PLACEHOLDER.matcher(value.get()).matches() || (personal && templateLines.contains(line));
  }

  /** What follows the field's label on this line, if the label is there. */
  private static Optional<String> value(String field, String line) {
    String label =
        switch (field) {
          case "name" -> NAME_LABEL;
          case "id" -> ID_LABEL;
          case "role" -> ROLE_LABEL;
          default -> Pattern.quote(field);
        };
    Matcher labelled =
        Pattern.compile(
                "(?iu)(?:@(?:%1$s)\\b:?|\\b(?:%1$s)(?:\\(s\\))? ?(?:[:=#]+|- ))(.*)"
                    .formatted(label))
            .matcher(line);
    return labelled.find() ? Optional.of(labelled.group(1).strip()) : Optional.empty();
  }

  private boolean hasName() {
    return anyLine(
            Pattern.compile("(?i)\\b(created|written|made) by \\p{L}|^(name|author|by) \\p{L}"))
        || ownLines()
            .filter(line -> value("role", line).isEmpty() && value("id", line).isEmpty())
            .flatMap(line -> Stream.of(line, SEPARATOR.split(line + " ", -1)[0].strip()))
            .anyMatch(
                part ->
                    CAPITALISED_NAME.matcher(part).find()
                        || (SHORT_NAME.matcher(part).matches() && !isLabel(part)))
        || ownLines()
            .anyMatch(line -> CAPITALISED_NAME.matcher(line).lookingAt() && !isLabel(line));
  }

  private boolean hasId() {
    return anyLine(Pattern.compile("(?i)\\b(" + ID_LABEL + ") \\w"))
        || ownLines().anyMatch(line -> ID.matcher(line).find())
        || ownLines()
            .filter(
                line -> value("role", line).isEmpty() && WORD.matcher(line).results().count() < 9)
            .flatMap(SEPARATOR::splitAsStream)
            .map(String::strip)
            .anyMatch(part -> LOGIN.matcher(part).matches() && !isLabel(part));
  }

  /**
   * Whether the comment says what the file is for: it has a phrase with a word such as "the" in it,
   * or a second phrase besides the name.
   */
  private boolean hasRole() {
    List<String> phrases =
        lines.stream()
            .filter(line -> value("name", line).isEmpty() && value("id", line).isEmpty())
            .flatMap(line -> SEPARATOR.splitAsStream(withoutFileNames(line)))
            .filter(
                part -> WORD.matcher(part).results().count() >= 2 || part.matches(".*\\p{Lo}{5}.*"))
            .toList();
    return phrases.size() >= 2
        || phrases.stream().anyMatch(part -> part.matches(".*\\S \\p{Ll}.*|.*\\p{Lo}{5}.*"))
        || lines.stream().anyMatch(line -> line.matches(".*" + SUFFIX + "\\W+\\p{Ll}{3}.*"))
        || lines.stream().anyMatch(line -> WORD.matcher(line).results().count() >= 8);
  }

  /** Whether this text stands before a colon, as "Due date" does. */
  private boolean isLabel(String text) {
    String start = text.replaceFirst(":.*", "") + ":";
    return lines.stream().anyMatch(line -> line.startsWith(start));
  }

  private Stream<String> ownLines() {
    return lines.stream()
        .filter(line -> !templateLines.contains(line))
        .map(HeaderComment::withoutFileNames);
  }

  private static String withoutFileNames(String line) {
    return line.replaceAll("\\S+" + SUFFIX, "").strip();
  }

  private boolean anyLine(Pattern pattern) {
    return lines.stream().anyMatch(line -> pattern.matcher(line).find());
  }

  private static Pattern word(String pattern) {
    return Pattern.compile("(?iu)(?<![\\p{L}\\d])" + pattern + "(?![\\p{L}\\d])");
  }
}
