package nqgrade.grading.program;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.OutputExcerpt;
import nqgrade.base.text.ShellCommand;
import nqgrade.grading.language.java.JavaBuildAdvice;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Outcome;

/** Says what went wrong in one build, in the tools' own words and then in plain ones. */
public final class BuildFindings {
  private static final Pattern MISSING_SEPARATOR =
      Pattern.compile(":(\\d+): \\*\\*\\* missing separator");
  private static final Pattern UNKNOWN_PROGRAM =
      Pattern.compile(
          "(?m)^make(?:\\[\\d+])?: (\\S+): (?:No such file or directory|Command not found)");
  private static final Pattern NO_RULE = Pattern.compile("No rule to make target [`'](.+?)'");
  private static final Pattern COMPILER_ERROR =
      Pattern.compile("(?m)^(?:\\./)?(.{1,200}\\.\\w+):(\\d+):(?:\\d+:)? (?:fatal )?error");
  private final BuildStep step;
  private final Limits limits;
  private final Outcome outcome;
  private final String command;
  private final String product;

  BuildFindings(BuildStep step, ShellCommand command, Limits limits, Outcome outcome) {
    this.step = step;
    this.limits = limits;
    this.outcome = outcome;
    this.command = step.standard() != null ? "The compiler" : "`" + command.line() + "`";
    this.product = step.product();
  }

  /** Why there is no product, given the files that the build left. */
  Finding failure(List<String> files, SourceFiles sources) throws IOException {
    if (outcome.ending() == Outcome.Ending.TIMED_OUT) {
      return Finding.of(
              FindingCode.BUILD_TIMED_OUT,
              command + " did not end within " + Amounts.duration(step.limit()) + ".")
          .withEvidence(output())
          .withAdvice("It should only build your program, not run it or wait for anything.");
    }
    if (outcome.ending() != Outcome.Ending.EXITED) {
      return LimitFindings.of(command, outcome.ending(), limits);
    }
    Finding finding =
        Finding.of(
                FindingCode.BUILD_FAILED,
                command
                    + (product.isEmpty()
                        ? step.standard() != null ? " refused your code." : " failed."
                        : " did not produce " + product + "."))
            .withEvidence(output());
    Optional<String> elsewhere = JavaBuildAdvice.sourcesInSubfolder(outcome.stderr(), sources);
    return elsewhere.or(() -> cause(files)).map(finding::withAdvice).orElse(finding);
  }

  Finding failingStatus() {
    return Finding.of(
            FindingCode.BUILD_EXIT_STATUS,
            command + " made " + product + ", but then ended with an error.")
        .withEvidence(output());
  }

  private Optional<String> cause(List<String> files) {
    return said(
            MISSING_SEPARATOR,
            line ->
                "\"missing separator\" means that make cannot read line "
                    + line.group(1)
                    + " of your Makefile. A command under a rule must start with a real tab"
                    + " character, not with spaces.")
        .or(() -> JavaBuildAdvice.renamedClass(product, outcome.stderr(), files))
        .or(
            () ->
                said(
                    COMPILER_ERROR,
                    error ->
                        "Start with the compiler's first error, on line %s of %s."
                            .formatted(error.group(2), error.group(1))))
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

  private String misplaced(List<String> files) {
    return JavaBuildAdvice.otherProduct(product, files)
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
    return OutputExcerpt.of(outcome.stderr().isBlank() ? outcome.stdout() : outcome.stderr(), 30);
  }
}
