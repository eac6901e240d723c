package nqgrade.program;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqgrade.finding.Finding;
import nqgrade.rubric.Rubric;
import nqgrade.sandbox.Outcome;
import nqgrade.text.Amounts;

/** Says what went wrong in one build, in the tools' own words and then in plain ones. */
final class BuildFindings {
  private static final Pattern MISSING_SEPARATOR =
      Pattern.compile(":(\\d+): \\*\\*\\* missing separator");
  private static final Pattern UNKNOWN_PROGRAM =
      Pattern.compile(
          "(?m)^make(?:\\[\\d+])?: (\\S+): (?:No such file or directory|Command not found)");
  private static final Pattern NO_RULE = Pattern.compile("No rule to make target [`'](.+?)'");
  private static final Pattern COMPILER_ERROR =
      Pattern.compile("(?m)^(?:\\./)?(.{1,200}\\.java):(\\d+): error");
  private static final Pattern MISNAMED_CLASS =
      Pattern.compile(
          "(?m)^(?:\\./)?(.{1,200})\\.java:\\d+: error: class (\\S{1,200}) is public, should be");

  private final Rubric rubric;
  private final Outcome outcome;
  private final String command;
  private final String product;

  BuildFindings(Rubric rubric, Outcome outcome) {
    this.rubric = rubric;
    this.outcome = outcome;
    this.command = "`" + rubric.build().command().line() + "`";
    this.product = rubric.build().product();
  }

  /** Why there is no product, given the files that the build left. */
  Finding failure(List<String> files) {
    if (outcome.ending() == Outcome.Ending.TIMED_OUT) {
      return Finding.of(
              "build-timed-out",
              command + " did not end within " + Amounts.duration(rubric.build().limit()) + ".")
          .withEvidence(output())
          .withAdvice("It should only build your program, not run it or wait for anything.");
    }
    if (outcome.ending() != Outcome.Ending.EXITED) {
      return LimitFindings.of(command, outcome.ending(), rubric.limits());
    }
    Finding finding =
        Finding.of("build-failed", command + " did not produce " + product + ".")
            .withEvidence(output());
    return cause(files).map(finding::withAdvice).orElse(finding);
  }

  Finding failingStatus() {
    return Finding.of(
            "build-exit-status", command + " made " + product + ", but then ended with an error.")
        .withEvidence(output());
  }

  Finding tooNew() {
    String release = "Java " + rubric.javaRelease();
    return Finding.of(
            "java-too-new",
            "Your code builds here, but not on " + release + ", which grading uses.")
        .withEvidence(output())
        .withAdvice("Rewrite those lines with what " + release + " has.");
  }

  Finding mainTooNew() {
    return Finding.of(
            "java-too-new",
            "Java " + rubric.javaRelease() + ", which grading uses, cannot start your main method.")
        .withAdvice("Declare it as `public static void main(String[] args)`.");
  }

  private Optional<String> cause(List<String> files) {
    return said(
            MISSING_SEPARATOR,
            line ->
                "\"missing separator\" means that make cannot read line "
                    + line.group(1)
                    + " of your Makefile. A command under a rule must start with a real tab"
                    + " character, not with spaces.")
        .or(() -> renamedClass(files))
        .or(
            () ->
                said(
                    COMPILER_ERROR,
                    error ->
                        "Start with the compiler's first error, on line "
                            + error.group(2)
                            + " of "
                            + error.group(1)
                            + "."))
        .or(
            () ->
                said(
                    UNKNOWN_PROGRAM,
                    program ->
                        "Your Makefile runs `"
                            + program.group(1)
                            + "`, which this machine does not have."))
        .or(
            () ->
                said(
                    NO_RULE,
                    target ->
                        "Your Makefile needs `"
                            + target.group(1)
                            + "`, but there is no such file and no rule that makes it. Capital"
                            + " letters matter."))
        .or(() -> outcome.exitStatus() == 0 ? Optional.of(misplaced(files)) : Optional.empty());
  }

  /** The compiler's own advice here is to rename the file, which would fail the build too. */
  private Optional<String> renamedClass(List<String> files) {
    if (!product.endsWith(".class")) {
      return Optional.empty();
    }
    return MISNAMED_CLASS
        .matcher(outcome.stderr())
        .results()
        .filter(error -> product.equals(error.group(1) + ".class"))
        .map(error -> error.group(2))
        .findFirst()
        .or(
            () ->
                files.stream()
                    .filter(file -> file.equalsIgnoreCase(product))
                    .map(PlainJavac::stem)
                    .findFirst())
        .filter(name -> !name.equals(PlainJavac.stem(product)))
        .map(
            name ->
                "Your class is named `%s`, but it must be named exactly `%s`. Rename the class, not the file."
                    .formatted(name, PlainJavac.stem(product)));
  }

  private String misplaced(List<String> files) {
    String extension = product.substring(Math.max(0, product.lastIndexOf('.')));
    if (extension.equals(".class")
        && files.stream().anyMatch(file -> file.endsWith(extension))
        && files.stream().noneMatch(file -> file.endsWith(PlainJavac.stem(product) + extension))) {
      return "It built no class named `"
          + PlainJavac.stem(product)
          + "`. If you renamed that class, give it its name back.";
    }
    return files.stream()
        .filter(file -> extension.equals(".jar") && file.endsWith(extension))
        .findFirst()
        .map(
            other ->
                "There is `"
                    + other
                    + "`, but the name must be exactly `"
                    + product
                    + "`, at the top of your folder.")
        .orElse(
            "It ended without an error, so what it builds is not "
                + product
                + "."
                + (command.equals("`make`")
                    ? " Plain `make` builds only the first target in the Makefile."
                    : ""));
  }

  private Optional<String> said(Pattern pattern, Function<Matcher, String> advice) {
    Matcher found = pattern.matcher(outcome.stderr());
    return found.find() ? Optional.of(advice.apply(found)) : Optional.empty();
  }

  private List<String> output() {
    return Excerpt.of(outcome.stderr().isBlank() ? outcome.stdout() : outcome.stderr(), 30);
  }
}
