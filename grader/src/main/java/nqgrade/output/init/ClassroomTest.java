package nqgrade.output.init;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.base.files.TextFile;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Printable;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * One entry of GitHub Classroom's autograding.json.
 *
 * @param run its shell command
 * @param output empty if only the command's exit status counts
 * @param comparison "exact", "included" or "regex"
 */
record ClassroomTest(
    String name, String run, String input, String output, String comparison, BigDecimal points) {
  static final String FILE = ".github/classroom/autograding.json";

  /** How Maven, Gradle and JUnit's console are told which tests to run. */
  private static final Pattern SELECTOR =
      Pattern.compile(
          "(?:-Dtest=|--tests[ =]|--select-(?:class|method)[ =]|\\s-[cm][ =]|JUnitCore"
              + " )\\s*(?:\"([^\"]+)\"|'([^']+)'|([^\\s;&|]+))");

  private static final Pattern RUNS_EVERY_TEST =
      Pattern.compile("\\b(mvnw?|gradlew?)\\b.*\\s:?(test|verify|check)\\b|--scan-class");

  static List<ClassroomTest> allIn(AssignmentFolder folder) {
    Path file = folder.path(FILE);
    if (!Files.isRegularFile(file)) {
      return List.of();
    }
    List<ClassroomTest> tests = new ArrayList<>();
    try {
      JsonNode listed = new ObjectMapper().readTree(TextFile.read(file).text()).path("tests");
      if (!listed.isArray()) {
        throw InputException.at(file, 1, "this has no list of `tests`; mend or remove it");
      }
      for (JsonNode test : listed) {
        String points = test.hasNonNull("points") ? test.get("points").asText().strip() : "";
        if (!points.matches("(\\d{1,9}(\\.\\d+)?)?")) {
          throw new InputException(
              "%s: the points of test %s are `%s`, which is not a number from 0 up"
                  .formatted(file, tests.size() + 1, Printable.line(points, 40)));
        }
        tests.add(
            new ClassroomTest(
                StringUtils.defaultIfBlank(
                    test.path("name").asText("").strip(), "test " + (tests.size() + 1)),
                test.path("run").asText("").strip(),
                test.path("input").asText(""),
                test.path("output").asText(""),
                test.path("comparison").asText("included"),
                points.isEmpty() ? BigDecimal.ZERO : new BigDecimal(points)));
      }
    } catch (JsonProcessingException e) {
      throw InputException.at(
          file,
          e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr()),
          "this is not JSON: " + e.getOriginalMessage());
    }
    boolean hasPoints = tests.stream().anyMatch(test -> test.points().signum() > 0);
    return hasPoints
        ? tests
        : tests.stream()
            .map(
                test ->
                    new ClassroomTest(
                        test.name,
                        test.run,
                        test.input,
                        test.output,
                        test.comparison,
                        BigDecimal.ONE))
            .toList();
  }

  /** Those of some JUnit methods, named as checks are, that its command runs. */
  List<String> picks(List<String> methods) {
    List<String> patterns = new ArrayList<>();
    for (MatchResult selector : SELECTOR.matcher(run).results().toList()) {
      for (String one :
          ObjectUtils.firstNonNull(selector.group(1), selector.group(2), selector.group(3))
              .split(",", -1)) {
        String[] classAndMethods =
            one.strip()
                .replaceAll("\\(.*|\\.java\\b|^\\*\\*/|\\\\", "")
                .replace('/', '.')
                .replace('$', '.')
                .split("#", 2);
        Stream.of(
                classAndMethods.length == 1
                    ? new String[] {""}
                    : classAndMethods[1].split("\\+", -1))
            .forEach(
                method ->
                    patterns.add(classAndMethods[0] + (method.isEmpty() ? "" : "." + method)));
      }
    }
    if (patterns.isEmpty()) {
      return RUNS_EVERY_TEST.matcher(run).find() ? methods : List.of();
    }
    // The tools take a class with or without its package.
    return methods.stream()
        .filter(
            method ->
                patterns.stream()
                    .anyMatch(
                        pattern ->
                            FilenameUtils.wildcardMatch("." + method + ".", "*." + pattern + ".*")))
        .toList();
  }
}
