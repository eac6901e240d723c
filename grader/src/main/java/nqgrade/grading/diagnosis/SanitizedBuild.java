package nqgrade.grading.diagnosis;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.source.Language;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.text.ShellCommand;
import nqgrade.grading.language.Crash;
import nqgrade.grading.program.BuildStep;
import nqgrade.grading.program.BuiltProgram;
import nqgrade.grading.program.JudgedRun;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Workspace;
import org.apache.commons.lang3.ObjectUtils;

/**
 * Finds where a C or C++ program crashes, by building it again with debugging information, warnings
 * and the address sanitizer. That build serves only as evidence, and is dropped afterwards.
 */
final class SanitizedBuild {
  /** Runs a build with stand-ins for the compilers first on its PATH, which add our flags. */
  private static final String SCRIPT =
      """
      tools=$TMPDIR/nqgrade-compilers
      mkdir "$tools" || exit
      for name in cc c++ gcc g++ clang clang++; do
        real=$(command -v $name) || continue
        printf '#!/bin/sh\\nexec "%s" "$@" -g -O0 -Wall -Wno-error -fsanitize=address\\n' "$real" >"$tools/$name"
        chmod +x "$tools/$name"
      done
      PATH=$tools:$PATH
      """;

  private static final Pattern WARNING =
      Pattern.compile("(?m)^(?:\\./)?([^\\s:]{1,200}:\\d{1,9}):\\d+: warning: .{1,300}$");

  /** The warnings about mistakes that can crash a program far from where they stand. */
  private static final Pattern DANGEROUS =
      Pattern.compile(
          "\\[-W(implicit-function-declaration|int-conversion|incompatible-pointer-types|return-type|return-local-addr|return-stack-address|uninitialized|use-after-free|dangling-pointer|free-nonheap-object|infinite-recursion)");

  private static final int MOST_WARNINGS = 3;
  private static final Duration TIME_TO_BUILD = Duration.ofSeconds(10);

  private final BuiltProgram program;
  private final BuildStep step;
  private final Duration launchLimit;

  SanitizedBuild(BuiltProgram program, BuildStep step, Duration launchLimit) {
    this.program = program;
    this.step = step;
    this.launchLimit = launchLimit;
  }

  /** What it shows about one launch that a signal ended; nothing where it cannot be made. */
  List<Finding> explain(JudgedRun crash) throws IOException {
    Workspace workspace = program.workspace();
    ShellCommand build = step.command();
    if (build == null
        || workspace.files().stream()
            .noneMatch(name -> Language.C.owns(name) || Language.CPP.owns(name))) {
      return List.of();
    }
    workspace.restore();
    Outcome built =
        workspace.run(
            Launch.of(
                List.of("sh", "-c", SCRIPT + build.rebuilding()),
                ObjectUtils.min(step.limit(), TIME_TO_BUILD)));
    Optional<Crash> report =
        built.succeeded()
            ? Crash.ofSanitizer(
                    program
                        .runAsItIsNow(
                            crash.cases(),
                            "ASAN_OPTIONS=detect_leaks=0:handle_abort=1",
                            launchLimit)
                        .stderr())
                .filter(found -> found.place().isPresent())
            : Optional.empty();
    List<Finding> findings = new ArrayList<>();
    report.ifPresent(
        found ->
            findings.add(
                Finding.of(
                        FindingCode.CRASH_PLACE,
                        "Built with `-g -fsanitize=address`, your program is stopped on that input"
                            + " at "
                            + found.place().orElseThrow()
                            + ".")
                    .withEvidence(found.evidence())));
    warnings(built.stderr(), report.flatMap(Crash::place).orElse("")).ifPresent(findings::add);
    return findings;
  }

  private static Optional<Finding> warnings(String printed, String crashPlace) {
    List<String> bearing =
        WARNING
            .matcher(printed)
            .results()
            .filter(
                warning ->
                    SourceFiles.baseName(warning.group(1)).equals(crashPlace)
                        || DANGEROUS.matcher(warning.group()).find())
            .map(MatchResult::group)
            .distinct()
            .limit(MOST_WARNINGS)
            .toList();
    return bearing.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Finding.of(
                    FindingCode.COMPILER_WARNING,
                    "With `-Wall`, the compiler warns of something that can cause such a crash.")
                .withEvidence(bearing));
  }
}
