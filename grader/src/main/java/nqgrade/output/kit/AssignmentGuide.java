package nqgrade.output.kit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Words;
import nqgrade.grading.assessment.Assessment;
import nqgrade.grading.assessment.StudentGuide;
import nqgrade.grading.program.StandardBuild;
import nqgrade.grading.rubric.NeededTools;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.Rule;
import nqgrade.grading.rules.RequiredFilesRule;
import nqgrade.model.TestResults;

/** The opening of the students' page, which describes one assignment, as its rubric has it. */
public final class AssignmentGuide {
  private AssignmentGuide() {}

  static String of(Rubric rubric) throws IOException {
    List<String> facts = new ArrayList<>(List.of(whatToHandIn(rubric)));
    List<String> tools = new ArrayList<>();
    ShellCommand build = rubric.work().build().command();
    if (build != null && build.program().equals("make")) {
      tools.add("make");
    }
    tools.addAll(NeededTools.of(rubric));
    if (!tools.isEmpty()) {
      facts.add("Besides the JDK, it uses " + Words.and(Words.quoted(tools)) + ".");
    }
    StandardBuild standard = rubric.work().build().standard();
    if (standard != null) {
      facts.add(
          "Grading compiles the Java files in %s itself. It does not read a pom.xml or build.gradle, so a library that you add there is not found."
              .formatted(
                  standard.sources().contains(".")
                      ? "your folder"
                      : Words.and(Words.quoted(standard.sources()))));
    } else if (build != null) {
      String product = rubric.work().build().product();
      facts.add(
          "Your work is built with `"
              + build.line()
              + "`"
              + (product.isEmpty() ? "." : ", which must make `" + product + "`."));
    }
    StudentGuide testing = rubric.assessment().guide();
    facts.addAll(testing.facts());
    for (Path path : rubric.work().build().provided()) {
      facts.add(
          (Files.isDirectory(path)
                  ? "Grading copies the course's own files in `%s` into your folder, over any of"
                      + " yours that have the same names."
                  : "Grading puts the course's own `%s` into your folder, in place of yours.")
              .formatted(path.getFileName()));
    }
    for (Path jar : rubric.work().build().libraries().jars()) {
      facts.add(
          "You may use the library `" + jar.getFileName() + "`, which is in `checker/material`.");
    }
    if (!testFolders(rubric).isEmpty()) {
      facts.add("The tests that are not hidden are in `checker/material`, and you may read them.");
    }
    for (Rule.OnCommand rule : rubric.rulesOnCommands()) {
      facts.add(
          "The rule `%s` asks that `%s` ends with exit status 0."
              .formatted(rule.name(), rule.command().line()));
    }
    List<String> zeroing =
        rubric.ruleNames().stream()
            .filter(rubric::zeroes)
            .map(rule -> "`" + rule + "`" + meaningOf(rule, rubric))
            .toList();
    if (!zeroing.isEmpty()) {
      facts.add(
          "A *rule* is something that the assignment asks for besides right answers. Work that"
              + " breaks one of these earns nothing, and `./check` says why: "
              + String.join("; ", zeroing)
              + ".");
    }
    String problem = testing.problem();
    return "# %s\n\n%s\n## Points\n\n%s\n%s"
        .formatted(
            rubric.title(),
            bullets(facts),
            points(rubric),
            problem.isEmpty() ? "" : problem + "\n");
  }

  /** The folders of inputs or checks that feedback names files from. */
  public static List<CourseMaterial.Use> testFolders(Rubric rubric) {
    return rubric.material().uses().stream()
        .filter(use -> List.of("folder", "sources").contains(use.place().key()))
        .toList();
  }

  private static String whatToHandIn(Rubric rubric) throws IOException {
    Set<String> program = new LinkedHashSet<>();
    Optional<Path> template = rubric.material().template();
    if (template.isPresent() && rubric.work().build().standard() == null) {
      program.addAll(SourceFiles.template(template.get()).ownSources());
      rubric.work().build().providedNames().forEach(program::remove);
    }
    List<String> others = new ArrayList<>();
    for (Rule.OnWork rule : rubric.rulesOnWork()) {
      if (rule.test() instanceof RequiredFilesRule required) {
        required.names().stream()
            .map(names -> names.get(0))
            .filter(name -> !program.contains(name))
            .forEach(others::add);
      }
    }
    return "Hand in "
        + (program.isEmpty()
            ? "all the source files of your program"
            : "your program: "
                + Words.and(Words.quoted(program))
                + ", with any source files that you add")
        + "."
        + (others.isEmpty() ? "" : " Also hand in " + Words.and(Words.quoted(others)) + ".");
  }

  private static String meaningOf(String rule, Rubric rubric) {
    if (rubric.rulesOnCommands().stream().anyMatch(each -> each.name().equals(rule))) {
      return "";
    }
    return switch (rule) {
      case Rule.FILES -> " (the required files have exactly their names)";
      case Rule.EXAMPLE -> " (your answers to the example are right)";
      case Rule.FORMAT -> " (they are written exactly as asked)";
      case "recursion" -> " (your solution is recursive)";
      case "no-recursion" -> " (no method calls itself, directly or through others)";
      case "protected-code" -> " (the code that you were told to keep is unchanged)";
      case "forbidden" -> " (you use no class that the assignment forbids)";
      default -> "";
    };
  }

  private static String points(Rubric rubric) {
    Assessment assessment = rubric.assessment();
    List<String> lines = new ArrayList<>();
    assessment
        .earned(TestResults.NONE)
        .tierResults()
        .forEach(tier -> lines.add(Amounts.points(tier.points()) + " for \"" + tier.name() + "\""));
    rubric
        .policy()
        .manual()
        .forEach(
            part ->
                lines.add(
                    "up to %s more for \"%s\", which the course staff mark, so `./check` cannot predict it"
                        .formatted(Amounts.points(part.points()), part.name())));
    String noun = assessment.groupNoun().toLowerCase(Locale.ROOT);
    return "A *%s* is a group of tests that is worth points. %s\n\n%s"
        .formatted(
            noun,
            assessment.isSum()
                ? "The points that you earn are added up."
                : "The best " + noun + " that you pass is your score.",
            bullets(lines));
  }

  private static String bullets(List<String> lines) {
    return lines.stream().map(line -> "- " + line + "\n").collect(Collectors.joining());
  }
}
