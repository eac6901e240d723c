package nqgrade.grading.assessment;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import nqgrade.base.files.Place;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.text.InputException;
import nqgrade.grading.checks.host.CheckSuite;
import nqgrade.grading.checks.host.CheckTrial;
import nqgrade.grading.checks.host.DiscoveredChecks;
import nqgrade.grading.checks.protocol.CheckOptions;
import nqgrade.grading.program.BuildToolException;
import nqgrade.grading.program.SubmissionBuilder;
import nqgrade.model.BuildResult;
import nqgrade.model.Check;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.Workspace;

/**
 * Where a rubric's checks are, and the programs with which they can be listed.
 *
 * @param place the rubric's {@code checks}
 * @param folderPlace its {@code sources}
 * @param folder JUnit sources, and files that they read as resources
 */
public record CheckSource(
    Place place,
    Place folderPlace,
    Path folder,
    Optional<Path> template,
    Optional<Path> reference,
    CheckOptions options) {

  /** This source, with a copy of the checks in place of their folder. */
  CheckSource in(Path copy) {
    return new CheckSource(place, folderPlace, copy, template, reference, options);
  }

  CheckSuite suite(SubmissionBuilder builder) {
    return new CheckSuite(
        folder, builder.step().libraries().jars(), builder.step().product(), options);
  }

  /** Lists the checks with the template, or with the reference where the template will not do. */
  DiscoveredChecks discover(Sandbox sandbox, SubmissionBuilder builder, Duration limit)
      throws IOException {
    CheckSuite suite = suite(builder);
    Optional<DiscoveredChecks> saved = DiscoveredChecks.saved(suite);
    if (saved.isPresent()) {
      return saved.get();
    }
    String tried = "the reference";
    if (template.isPresent() && !suite.mentionsAny(classesOnlyInReference(template.get()))) {
      try {
        return list(template.get(), "the template", sandbox, builder, limit);
      } catch (InputException unfit) {
        if (reference.isEmpty()) {
          throw new InputException(
              unfit.getMessage()
                  + "\nIf the template lacks what students must write, name a solution as"
                  + " `reference` under `material`.",
              unfit);
        }
        tried = "the template or the reference";
      }
    }
    Path solution =
        reference.orElseThrow(
            () ->
                place.error(
                    "checks are first compiled against the template or the reference; name a folder"
                        + " that exists as `template` or `reference` under `material`"));
    return list(solution, tried, sandbox, builder, limit);
  }

  /** Runs some of the checks on the reference, or on the template if there is none. */
  CheckTrial tryOut(
      DiscoveredChecks checks,
      List<Check> wanted,
      Sandbox sandbox,
      SubmissionBuilder builder,
      Duration limit)
      throws IOException {
    Optional<Path> program = reference.or(this::template);
    if (program.isEmpty()) {
      return CheckTrial.NONE;
    }
    try (Workspace workspace = sandbox.open(builder.limits())) {
      build(program.get(), workspace, builder);
      return checks.tryOut(wanted, workspace, limit);
    }
  }

  /** Without the student's {@code Stack}, the checks might compile with the JDK's instead. */
  private List<String> classesOnlyInReference(Path templateFolder) throws IOException {
    List<String> names = reference.isPresent() ? classesIn(reference.get()) : new ArrayList<>();
    names.removeAll(classesIn(templateFolder));
    names.removeAll(classesIn(folder));
    return names;
  }

  private static List<String> classesIn(Path program) throws IOException {
    return SourceFiles.in(program).javaFiles().stream()
        .map(SourceFiles::stem)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private DiscoveredChecks list(
      Path program, String called, Sandbox sandbox, SubmissionBuilder builder, Duration limit)
      throws IOException {
    try (Workspace workspace = sandbox.open(builder.limits())) {
      build(program, workspace, builder);
      return DiscoveredChecks.list(suite(builder), limit, workspace, called);
    }
  }

  private void build(Path program, Workspace workspace, SubmissionBuilder builder)
      throws IOException {
    BuildResult build;
    try {
      build = builder.build(program, workspace);
    } catch (BuildToolException e) {
      throw new InputException(String.valueOf(e.getMessage()), e);
    }
    if (build.result() != BuildResult.Status.BUILT) {
      throw new InputException(
          "the %s in %s does not build:\n%s"
              .formatted(
                  template.equals(Optional.of(program)) ? "template" : "reference",
                  program,
                  build.log().isBlank() ? build.findings().get(0).message() : build.log()));
    }
  }
}
