package nqgrade.grading.rules;

import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.text.Words;

/**
 * Files that must be handed in under exact names. Names are compared with the folder's listing, so
 * a file system that ignores letter case changes nothing.
 *
 * @param names for each file, the names that are accepted, the preferred one first
 */
public record RequiredFilesRule(List<List<String>> names) implements SourceRule {
  /** What editors, browsers and course platforms add to a name. */
  private static final Pattern ADDITIONS =
      Pattern.compile(
          "(\\.(txt|text|md|markdown|rtf|docx?|odt|pdf|mk|mak|make|java)|\\.| ?\\(\\d+\\)|-\\d+|"
              + " copy)+$");

  public RequiredFilesRule {
    names = names.stream().<List<String>>map(List::copyOf).toList();
  }

  @Override
  public List<Finding> violations(SourceFiles sources) throws IOException {
    List<String> files = sources.files();
    List<String> spare =
        files.stream().filter(file -> names.stream().noneMatch(n -> n.contains(file))).toList();
    return names.stream()
        .filter(accepted -> accepted.stream().noneMatch(files::contains))
        .map(accepted -> violation(accepted, spare))
        .toList();
  }

  /** Those of the {@link #violations} in which the file is there, with other capitals. */
  public List<Finding> slipsInCapitals(SourceFiles sources) throws IOException {
    List<String> files = sources.files();
    List<Finding> slips = new ArrayList<>();
    for (String name : names.stream().flatMap(List::stream).toList()) {
      files.stream()
          .filter(name::equalsIgnoreCase)
          .forEach(file -> slips.add(misnamed(file, name)));
    }
    return violations(sources).stream().filter(slips::contains).toList();
  }

  private static Finding violation(List<String> accepted, List<String> files) {
    List<BiPredicate<String, String>> likenesses =
        List.of(
            String::equalsIgnoreCase,
            (file, name) -> essence(file).equals(essence(name)),
            RequiredFilesRule::isSlipFor);
    for (BiPredicate<String, String> likeness : likenesses) {
      for (String file : files) {
        for (String name : accepted) {
          if (likeness.test(SourceFiles.baseName(file), SourceFiles.baseName(name))) {
            return misnamed(file, name);
          }
        }
      }
    }
    Finding missing =
        Finding.of(FindingCode.FILE_MISSING, "There is no `" + accepted.get(0) + "`.");
    return accepted.size() == 1
        ? missing
        : missing.withAdvice("Add a file named " + Words.or(Words.quoted(accepted)) + ".");
  }

  private static Finding misnamed(String file, String name) {
    String fix = "rename it to `" + name + "`";
    if (file.contains("/") && !name.contains("/")) {
      boolean sameName = SourceFiles.baseName(file).equals(name);
      fix = "move it to the top folder of your submission" + (sameName ? "" : " and " + fix);
    }
    Finding finding =
        Finding.of(
            FindingCode.FILE_MISNAMED,
            "There is no `" + name + "`: found `" + file + "`; " + fix + ".");
    if (file.equalsIgnoreCase(name)) {
      return finding.withAdvice(
          "Capital and small letters count when your work is graded. If you use git, rename it"
              + " with `git mv`, or git may not notice.");
    }
    return file.matches("(?i).*\\.(rtf|docx?|odt|pdf)")
        ? finding.withAdvice("It must be plain text, so save it as that first.")
        : finding;
  }

  private static String essence(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT).strip();
    return ADDITIONS.matcher(plain).replaceFirst("").replaceAll("[-_ ]", "");
  }

  /**
   * Whether one name is a typing mistake for the other. Short names such as a1 and a2 never count
   * as one.
   */
  private static boolean isSlipFor(String file, String name) {
    String wanted = essence(name);
    return wanted.length() >= 6
        && file.substring(SourceFiles.stem(file).length())
            .equalsIgnoreCase(name.substring(SourceFiles.stem(name).length()))
        && Words.nearest(essence(file), List.of(wanted)).isPresent();
  }
}
