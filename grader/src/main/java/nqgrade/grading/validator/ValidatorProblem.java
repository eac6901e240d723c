package nqgrade.grading.validator;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import nqgrade.base.files.Place;
import nqgrade.base.files.Trees;
import nqgrade.base.text.ShellCommand;
import nqgrade.grading.program.MissingTools;
import nqgrade.problems.FileCase;
import nqgrade.problems.FilePair;
import nqgrade.problems.JudgedOutput;
import nqgrade.problems.Problem;
import nqgrade.problems.TestCase;
import nqgrade.sandbox.Sandbox;
import org.jspecify.annotations.Nullable;

/**
 * The problem whose outputs the instructor's own program judges.
 *
 * @param place the rubric's line with its `build`, or else with `validator`
 * @param sources files, and folders whose contents count as lying beside those files
 * @param built null until it is prepared
 */
public record ValidatorProblem(
    Place place,
    List<Path> sources,
    @Nullable ShellCommand build,
    ShellCommand command,
    @Nullable BuiltValidator built)
    implements Problem {

  /** What building and running the validator takes, besides the JDK and make. */
  public Set<String> toolsNeeded() throws IOException {
    List<String> files = new ArrayList<>();
    for (Path source : sources()) {
      files.addAll(Files.isDirectory(source) ? Trees.files(source) : List.of(source.toString()));
    }
    return MissingTools.neededFor(
        Stream.concat(Stream.ofNullable(build()), Stream.of(command())), files);
  }

  @Override
  public Expected expected() {
    return Expected.OPTIONAL;
  }

  @Override
  public boolean takesWholeFiles() {
    return true;
  }

  @Override
  public List<TestCase> readCases(FilePair pair) {
    return List.of(FileCase.of(pair));
  }

  @Override
  public Problem prepare(Sandbox sandbox, Duration runTime) throws IOException {
    return new ValidatorProblem(
        place, sources, build, command, BuiltValidator.in(sandbox, this, runTime));
  }

  @Override
  public JudgedOutput judge(List<TestCase> cases, InputStream output) throws IOException {
    return Objects.requireNonNull(built, "the validator was not prepared")
        .judge((FileCase) cases.get(0), output);
  }
}
