package nqgrade.output.kit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Words;
import nqgrade.grading.assessment.StudentGuide;
import nqgrade.grading.program.StandardBuild;
import nqgrade.grading.rubric.ManualPart;
import nqgrade.grading.rubric.NeededTools;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.Rule;
import nqgrade.grading.rules.RequiredFilesRule;

/** The part of the students' page that describes one assignment, as its rubric has it. */
final class AssignmentGuide {
  private AssignmentGuide() {}

  static String of(Rubric rubric) throws IOException {
    List<String> facts = new ArrayList<>();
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
          "Grading puts the course's own `"
              + path.getFileName()
              + "` into your folder, in place of yours.");
    }
    for (Path jar : rubric.work().build().libraries().jars()) {
      facts.add(
          "You may use the library `" + jar.getFileName() + "`, which is in `checker/material`.");
    }
    for (Rule.OnWork rule : rubric.rulesOnWork()) {
      if (rule.test() instanceof RequiredFilesRule required) {
        facts.add(
            "Hand in "
                + Words.and(
                    required.names().stream().map(names -> "`" + names.get(0) + "`").toList())
                + ".");
      }
    }
    for (Rule.OnCommand rule : rubric.rulesOnCommands()) {
      facts.add(
          "The rule `%s` asks that `%s` ends with exit status 0."
              .formatted(rule.name(), rule.command().line()));
    }
    List<String> zeroing = rubric.ruleNames().stream().filter(rubric::zeroes).toList();
    if (!zeroing.isEmpty()) {
      facts.add(
          "Work that breaks the rule "
              + Words.or(Words.quoted(zeroing))
              + " earns nothing. `./check` tells you if yours does, and why.");
    }
    for (ManualPart part : rubric.policy().manual()) {
      facts.add(
          "The course staff mark \"%s\", which adds up to %s to the score that `./check` predicts."
              .formatted(part.name(), Amounts.points(part.points())));
    }
    String guide = testing.problem();
    return "\n## "
        + rubric.title()
        + "\n\n"
        + facts.stream().map(fact -> "- " + fact + "\n").collect(Collectors.joining())
        + (guide.isEmpty() ? "" : "\n" + guide);
  }
}
