package nqgrade.output.init;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.files.Installation;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.files.Trees;
import nqgrade.base.source.Language;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.source.SourceText;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Words;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Drafts the rubric of a Kattis problem package, which takes solutions in any of our languages. */
final class KattisDrafter {
  private static final String BUILD_SCRIPT = "build-any.sh";
  private static final String SAMPLE = "data/sample";

  /** The slowest language first, so that the time limit is fair to all. */
  private static final List<Language> PREFERRED =
      List.of(Language.PYTHON, Language.JAVA, Language.CPP, Language.C);

  /** Compilers run under the limit on memory too, and need this much. */
  private static final int LEAST_MEGABYTES = 512;

  private static final int MOST_SOLUTIONS_TRIED = 4;

  private final AssignmentFolder folder;
  private final KattisPackage problem;
  private final Path script;

  KattisDrafter(AssignmentFolder folder, KattisPackage problem, ScratchFolder scratch)
      throws IOException {
    this.folder = folder;
    this.problem = problem;
    script =
        Files.writeString(
            scratch.newFolder().resolve(BUILD_SCRIPT),
            Installation.resource("init/" + BUILD_SCRIPT));
  }

  Draft draft(SolutionTrials trials) throws IOException {
    List<Draft> drafts = new ArrayList<>();
    for (Path solution : acceptedSolutions()) {
      drafts.add(draftFor(solution));
    }
    if (drafts.isEmpty() || problem.groups().isEmpty()) {
      throw new InputException(
          folder.root()
              + (drafts.isEmpty()
                  ? " has no solution in Java, C, C++ or Python under submissions/accepted; add one"
                  : " has no cases under data/secret; add some"));
    }
    SolutionTrials.Tried best = trials.best(drafts);
    double times =
        Math.max(
            2.5,
            problem
                .limit("time_multiplier")
                .or(() -> problem.limit("ac_to_time_limit"))
                .map(BigDecimal::doubleValue)
                .orElse(5.0));
    Optional<Duration> stated =
        problem
            .timeLimit()
            .map(
                seconds ->
                    Duration.ofSeconds(
                        Math.max(1, seconds.setScale(0, RoundingMode.UP).longValue())));
    Duration limit =
        stated
            .map(own -> best.trial().limit(2.5, own))
            .orElse(best.trial().limit(times, Duration.ofSeconds(2)));
    return SolutionTrials.conclude(
        best,
        limit,
        stated.equals(Optional.of(limit))
            ? "run, as the package says"
            : "run, from the time of the accepted solution");
  }

  private List<Path> acceptedSolutions() throws IOException {
    Path accepted = folder.path("submissions/accepted");
    Map<Path, Language> languages = new TreeMap<>();
    for (Path solution : Files.isDirectory(accepted) ? Trees.children(accepted) : List.<Path>of()) {
      for (Path file : filesOf(solution).values()) {
        Optional<Language> language = Language.of(file.toString());
        if (language.isPresent() && !SourceText.of(file).matches("(?s)#![^\\n]*python2.*")) {
          languages.putIfAbsent(solution, language.get());
        }
      }
    }
    return languages.entrySet().stream()
        .sorted(Comparator.comparing(one -> PREFERRED.indexOf(one.getValue())))
        .map(Map.Entry::getKey)
        .limit(MOST_SOLUTIONS_TRIED)
        .toList();
  }

  private Draft draftFor(Path solution) throws IOException {
    Draft draft = new Draft(folder, problem.title());
    draft.found(
        "A Kattis package, with the accepted solution " + folder.root().relativize(solution) + ".");
    draft.line(
        "material: {reference: "
            + Draft.value(draft.folderOf("reference", filesOf(solution)))
            + "}");
    draft.line("");
    List<String> provided =
        new ArrayList<>(draft.itemsOf("provided", Map.of(BUILD_SCRIPT, script)));
    if (!folder.under("include").isEmpty()) {
      provided.add(draft.named("include", folder.under("include")));
    }
    draft.line("provide: " + Draft.list(provided));
    draft.line(
        "build: {command: sh " + BUILD_SCRIPT + ", produces: run-solution}",
        "Java, C, C++ or Python");
    draft.line("run: {command: sh run-solution, exit-status: zero}");
    draft.guessed("Students may hand in Java, C, C++ or Python, under any file name.");
    draft.line("");
    List<String> flags = problem.validatorFlags(problem.groups().get(0).folder());
    if (problem.validator().isPresent()) {
      writeValidator(draft, problem.validator().get(), flags);
    } else {
      writeComparison(draft, flags);
    }
    if (problem.groups().stream()
        .anyMatch(group -> !problem.validatorFlags(group.folder()).equals(flags))) {
      draft.toDo(
          "The groups have different flags for the validator, but a rubric has one set of them:"
              + " that of "
              + problem.groups().get(0).folder()
              + ".");
    }
    if (problem.hasConstants()) {
      draft.toDo(
          "The package's `constants` are not filled in. Write their values into the files that use"
              + " them.");
    }
    if (problem.hasCustomGrader()) {
      draft.toDo(
          "The package's own grader is not used. Check that the tiers give the points that you"
              + " mean.");
    }
    draft.line("");
    writeGroups(draft);
    problem
        .limit("memory")
        .map(BigDecimal::intValue)
        .ifPresent(
            stated -> {
              int megabytes = Math.max(stated, LEAST_MEGABYTES);
              draft.limit(
                  "memory",
                  megabytes + "MB",
                  megabytes == stated
                      ? "as the package says"
                      : "the package says " + stated + "MB, but compilers need more");
              draft.limit("heap", megabytes * 3 / 4 + "MB", "Java's share of that");
            });
    draft.limit("stack", "60MB", "contest programs may recurse deeply");
    return draft;
  }

  private void writeValidator(Draft draft, String place, List<String> flags) throws IOException {
    Map<String, Path> files = folder.under(place);
    Optional<String> source =
        files.keySet().stream()
            .filter(name -> Language.isSource(name) && !name.matches(".*\\.h(pp|h)?"))
            .min(Comparator.comparing(name -> !name.matches("(?i).*(main|valid).*")));
    Language language = source.flatMap(Language::of).orElse(Language.PYTHON);
    String main = ShellCommand.quoted(source.orElse("run"));
    boolean scripted = files.containsKey("run") || files.containsKey("build");
    String build =
        scripted
            ? files.containsKey("build") ? "sh build" : ""
            : switch (language) {
              case C, CPP ->
                  "%s -O2 -o validator *.%s -lm"
                      .formatted(language.tool(), FilenameUtils.getExtension(source.orElseThrow()));
              case JAVA -> "javac *.java";
              case PYTHON -> "";
            };
    String command =
        scripted
            ? files.containsKey("run") ? "sh run" : "./run"
            : switch (language) {
              case C, CPP -> "./validator";
              case JAVA -> "java " + SourceFiles.stem(main);
              case PYTHON -> "python3 " + main;
            };
    draft.line("problem: validator");
    draft.line("validator:");
    draft.line("  sources: " + Draft.value(draft.named(place, files)));
    if (!build.isEmpty()) {
      draft.line("  build: " + Draft.value(build));
    }
    draft.line(
        "  command: "
            + Draft.value(
                command
                    + (flags.isEmpty()
                        ? ""
                        : flags.stream()
                            .map(ShellCommand::quoted)
                            .collect(Collectors.joining(" ", " {args} ", "")))));
    draft.found("Its own validator, in " + place + ".");
  }

  private static void writeComparison(Draft draft, List<String> flags) {
    List<String> keys =
        new ArrayList<>(List.of("ignore-case: " + !flags.contains("case_sensitive")));
    Map<String, String> tolerances = new TreeMap<>();
    for (int i = 0; i + 1 < flags.size(); i++) {
      if (flags.get(i).matches("float_(\\w+_)?tolerance")
          && NumberUtils.isCreatable(flags.get(i + 1))) {
        tolerances.put(
            flags.get(i).contains("absolute") ? "absolute-tolerance" : "tolerance",
            new BigDecimal(flags.get(i + 1)).max(new BigDecimal("1e-9")).toPlainString());
      }
    }
    tolerances.forEach((key, amount) -> keys.add(key + ": " + amount));
    draft.line("problem: expected-output");
    draft.line("compare: {" + String.join(", ", keys) + "}");
    draft.guessed(
        "Outputs are compared much as Kattis's default validator does, but the line breaks must be"
            + " in the same places.");
  }

  private void writeGroups(Draft draft) {
    List<KattisPackage.Group> groups = problem.groups();
    boolean hasSample =
        folder.under(SAMPLE).keySet().stream().anyMatch(name -> name.endsWith(".in"));
    draft.line("sets:");
    if (hasSample) {
      draft.line("  sample: {folder: " + draft.named(SAMPLE, folder.under(SAMPLE)) + "}");
    }
    groups.forEach(
        group ->
            draft.line(
                "  %s: {folder: %s, hidden: true}"
                    .formatted(
                        Draft.value(setOf(group.folder())),
                        Draft.value(draft.named(group.folder(), folder.under(group.folder()))))));
    if (!problem.isScored()) {
      draft.line("tiers:", "add `each: true` to give a share for each case");
      draft.line("  - {name: accepted, points: 10}");
      draft.guessed(
          "The problem is pass-fail, so passing every case earns 10 points, and anything less earns"
              + " none.");
      return;
    }
    draft.line("scoring: sum");
    draft.line("tiers:");
    if (hasSample) {
      draft.line("  - {name: sample, points: 0, sets: [sample]}");
    }
    for (KattisPackage.Group group : groups) {
      List<String> sets =
          Stream.concat(
                  Stream.of(group.folder()), group.each() ? Stream.of() : group.needs().stream())
              .map(KattisDrafter::setOf)
              .toList();
      draft.line(
          "  - {name: %s, points: %s, sets: %s%s}"
              .formatted(
                  Draft.value(sets.get(0)),
                  Amounts.points(group.points()),
                  Draft.list(sets),
                  group.each() ? ", each: true" : ""));
      if (group.each() && !group.needs().isEmpty()) {
        draft.toDo(
            group.folder()
                + " gives points for each case only if other groups pass, which a tier cannot say."
                + " It now gives them anyway.");
      }
    }
    draft.found("The points of " + Words.count(groups.size(), "group") + " of secret cases.");
  }

  private static String setOf(String group) {
    return SourceFiles.baseName(group);
  }

  /** A program is one file, or a folder. */
  private static Map<String, Path> filesOf(Path program) throws IOException {
    Map<String, Path> files = new TreeMap<>();
    if (Files.isDirectory(program)) {
      Trees.files(program).forEach(name -> files.put(name, program.resolve(name)));
    } else {
      files.put(String.valueOf(program.getFileName()), program);
    }
    return files;
  }
}
