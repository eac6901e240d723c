package nqgrade.grading.rubric;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.YamlValue;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Words;
import nqgrade.grading.validator.ValidatorProblem;
import nqgrade.problems.Problem;
import nqgrade.problems.expected.Comparison;
import nqgrade.problems.expected.ContainedLines;
import nqgrade.problems.expected.ExpectedFiles;
import nqgrade.problems.expected.ExpectedLines;
import nqgrade.problems.expected.Tolerance;
import nqgrade.problems.queens.QueensProblem;

/** Makes the problem that a rubric names, and refuses the keys that belong to another. */
public final class ProblemReader {
  private static final String QUEENS = "queens";
  private static final String EXPECTED_OUTPUT = "expected-output";
  private static final String VALIDATOR = "validator";

  private ProblemReader() {}

  static Problem read(YamlValue root, CourseMaterial material) {
    String name =
        root.find("problem")
            .map(value -> value.oneOf(QUEENS, EXPECTED_OUTPUT, VALIDATOR))
            .orElse(QUEENS);
    Problem queens = new QueensProblem();
    YamlValue run = root.get("run");
    List<YamlValue> sets = root.get("sets").entries();
    refuse(name, List.of(root), List.of("compare"), EXPECTED_OUTPUT);
    refuse(name, List.of(root), List.of(VALIDATOR), VALIDATOR);
    refuse(name, sets, List.of("expected"), EXPECTED_OUTPUT, VALIDATOR);
    refuse(name, sets, queens.setKeys(), QUEENS);
    refuse(name, sets, List.of("except"), QUEENS);
    refuse(name, root.get("tiers").items(), queens.tierKeys(), QUEENS);
    refuse(name, List.of(run), List.of("lines"), QUEENS);

    boolean lines =
        run.find("cases")
            .map(cases -> cases.oneOf("lines", "files").equals("lines"))
            .orElse(name.equals(QUEENS));
    if (name.equals(EXPECTED_OUTPUT)) {
      Comparison comparison = comparison(root.section("compare"));
      YamlValue match = root.section("compare").find("match").orElse(null);
      if (match != null && !match.oneOf("whole", "contains", "regex").equals("whole")) {
        return containedLines(match, comparison, lines);
      }
      return lines ? new ExpectedLines(comparison) : new ExpectedFiles(comparison);
    }
    if (lines != name.equals(QUEENS)) {
      throw run.get("cases")
          .error(
              "problem `%s` judges %s; remove `cases`"
                  .formatted(name, lines ? "whole files" : "line by line"));
    }
    if (name.equals(VALIDATOR)) {
      return validator(root.get(VALIDATOR), material);
    }
    root.get("example");
    return queens;
  }

  private static Problem containedLines(YamlValue match, Comparison comparison, boolean byLines) {
    boolean patterns = match.text().equals("regex");
    if (byLines) {
      throw match.error(
          "`match: " + match.text() + "` searches a whole output, so it needs `cases: files`");
    }
    if (patterns && comparison.tolerance() != null) {
      throw match.error(
          "a pattern has no numbers to compare; remove the tolerance, or use `match: contains`");
    }
    return new ContainedLines(comparison, patterns);
  }

  private static void refuse(
      String problem, List<YamlValue> places, List<String> keys, String... owners) {
    if (!List.of(owners).contains(problem)) {
      for (YamlValue place : places) {
        for (String key : keys) {
          if (place.find(key).isPresent()) {
            throw place
                .get(key)
                .error(
                    "`%s` belongs to problem %s, but this rubric's is `%s`; remove it, or change `problem`"
                        .formatted(key, Words.or(Words.quoted(List.of(owners))), problem));
          }
        }
      }
    }
  }

  /** Reads a rubric's {@code compare}. */
  public static Comparison comparison(YamlValue compare) {
    compare.allow("match", "ignore-case", "tolerance", "absolute-tolerance");
    Optional<BigDecimal> share = compare.find("tolerance").map(YamlValue::nonNegativeNumber);
    Optional<BigDecimal> amount =
        compare.find("absolute-tolerance").map(YamlValue::nonNegativeNumber);
    // `tolerance` is both a share and an amount, so that it also serves for numbers near zero.
    BigDecimal relative = share.orElse(BigDecimal.ZERO);
    return new Comparison(
        compare.isSet("ignore-case"),
        share.isEmpty() && amount.isEmpty()
            ? null
            : new Tolerance(relative.max(amount.orElse(BigDecimal.ZERO)), relative));
  }

  /** Reads a rubric's {@code validator}. */
  private static ValidatorProblem validator(YamlValue validator, CourseMaterial material) {
    validator.allow("sources", "build", "command");
    ShellCommand command = new ShellCommand(validator.get("command").text());
    if (command.readsFile() || command.writesFile()) {
      throw validator
          .get("command")
          .error(
              "a validator gets its files as arguments after its command; remove {input} and"
                  + " {output}");
    }
    return new ValidatorProblem(
        validator.find("build").orElse(validator).place(),
        validator.get("sources").items().stream().map(material::fileOrFolder).toList(),
        validator.find("build").map(build -> new ShellCommand(build.text())).orElse(null),
        command.takesArguments() ? command : new ShellCommand(command.line() + " {args}"),
        null);
  }
}
