package nqgrade.grading.plan;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.CourseMaterial.Purpose;
import nqgrade.base.files.YamlValue;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Words;
import nqgrade.problems.FilePair;
import nqgrade.problems.Problem;
import nqgrade.problems.Problem.Expected;
import nqgrade.problems.TestCase;

/**
 * Reads a rubric's example and sets, with their files. The problem reads the keys that are its own.
 */
final class CaseSetReader {
  static final String EXAMPLE = "example";

  private final Problem problem;
  private final CourseMaterial material;
  private final YamlValue command;
  private final Map<String, CaseSet> sets = new LinkedHashMap<>();
  private final List<FilePair> open = new ArrayList<>();
  private final List<FilePair> hidden = new ArrayList<>();
  private final List<Path> namedLikeCases = new ArrayList<>();

  CaseSetReader(Problem problem, CourseMaterial material, YamlValue command) {
    this.problem = problem;
    this.material = material;
    this.command = command;
  }

  RunPlan.Example example(YamlValue example) {
    example.allow("input", "output");
    Path input = material.file(example.get("input"));
    Path output = material.output(example.get("output"));
    List<TestCase> cases = cases(FilePairs.of(example.get("input").place(), input, output), false);
    return new RunPlan.Example(
        input, output, new PlannedRun(EXAMPLE, EXAMPLE, cases, null, true, false));
  }

  List<CaseSet> sets(YamlValue section) {
    section.entries().forEach(set -> sets.put(set.key(), set(set)));
    for (FilePair pair : open) {
      pair.files().stream()
          .filter(material::isHidden)
          .findFirst()
          .ifPresent(
              file -> {
                throw pair.place()
                    .error(
                        file
                            + " also belongs to a hidden set, and would be shown here; keep the"
                            + " hidden files in a folder of their own");
              });
    }
    return List.copyOf(sets.values());
  }

  /** Every pair that was read. */
  List<FilePair> pairs() {
    return Stream.concat(open.stream(), hidden.stream()).toList();
  }

  /**
   * The files in the sets' folders that look like parts of cases, but that no case uses and that
   * the rubric does not provide to programs.
   */
  List<Path> unusedFiles(List<String> provided) {
    Set<Path> used = new HashSet<>();
    pairs().forEach(pair -> used.addAll(pair.files()));
    material.uses().forEach(use -> used.add(use.path()));
    return namedLikeCases.stream()
        .filter(file -> !used.contains(file))
        .filter(
            file -> provided.stream().noneMatch(name -> file.endsWith(Path.of(name).normalize())))
        .distinct()
        .toList();
  }

  CaseSet named(YamlValue name) {
    CaseSet set = sets.get(name.text());
    if (set == null) {
      throw name.error(Words.unknown("set", name.text(), sets.keySet()));
    }
    return set;
  }

  private CaseSet set(YamlValue set) {
    List<String> generating =
        problem.setKeys().isEmpty()
            ? List.of()
            : Stream.concat(problem.setKeys().stream(), Stream.of("except")).toList();
    set.allow(generating, "file", "expected", "folder", "budget", "graded", "hidden");
    if (set.key().equals(EXAMPLE)
        || !set.key().matches("[\\w. -]+")
        || set.key().equals("all-at-once")) {
      throw set.error(
          "`"
              + set.key()
              + "` cannot name a set; choose another name of letters, digits and dashes");
    }
    List<String> sources =
        Stream.of("file", "folder").filter(key -> set.find(key).isPresent()).toList();
    boolean generates = generating.stream().anyMatch(key -> set.find(key).isPresent());
    if (sources.size() > 1) {
      throw set.error("a set has a `file` or a `folder`, not both; make two sets");
    }
    if (!sources.isEmpty() && generates) {
      throw set.error(
          "a `"
              + sources.get(0)
              + "` is run whole, so it goes without "
              + Words.and(Words.quoted(generating)));
    }
    if (set.find("expected").isPresent() && set.find("file").isEmpty()) {
      throw set.get("expected")
          .error("`expected` is the output for a `file`; add that, or remove it");
    }
    boolean hides = set.isSet("hidden");
    boolean withheld = hides && sources.isEmpty() && !generates;
    if (withheld && material.purpose() != Purpose.CHECKING) {
      throw set.error(
          "hidden set `"
              + set.key()
              + "` has no inputs, as in a students' kit; only `check` takes such a rubric, so use"
              + " the course's own");
    }
    List<List<TestCase>> files =
        withheld
            ? List.of()
            : sources.isEmpty()
                ? List.of(generated(set))
                : pairs(set, hides).stream().map(pair -> cases(pair, hides)).toList();
    return new CaseSet(
        set.key(),
        files,
        withheld || !sources.isEmpty(),
        set.find("budget").map(YamlValue::timeLimit).orElse(null),
        set.find("graded").map(YamlValue::flag).orElse(true),
        hides);
  }

  private List<FilePair> pairs(YamlValue set, boolean hides) {
    if (set.find("folder").isPresent()) {
      Path folder = material.folder(set.get("folder"));
      List<FilePair> pairs =
          FilePairs.under(set.get("folder").place(), hides ? material.hide(folder) : folder);
      namedLikeCases.addAll(FilePairs.namedLikeCases(set.get("folder").place(), folder));
      return pairs.stream().map(this::withItsOutput).toList();
    }
    if (Set.of(Expected.REQUIRED, Expected.WRITTEN_BY_HAND).contains(problem.expected())
        && set.find("expected").isEmpty()) {
      throw set.get("file")
          .error(
              "`" + set.get("file").text() + "` has no expected output; name that with `expected`");
    }
    FilePair pair =
        FilePairs.of(
            set.get("file").place(),
            material.file(set.get("file")),
            set.find("expected").map(material::output).orElse(null));
    if (hides) {
      pair.files().forEach(material::hide);
    }
    return List.of(pair);
  }

  private FilePair withItsOutput(FilePair pair) {
    Path expected = Objects.requireNonNull(pair.expected());
    if (Files.isRegularFile(expected) || material.purpose() == Purpose.REGENERATING) {
      return pair;
    }
    if (problem.expected() == Expected.UNUSED) {
      return pair.withExpected(null);
    }
    throw pair.place()
        .error(
            "%s has no expected output; add %s%s"
                .formatted(
                    pair.files().get(0),
                    expected.getFileName(),
                    problem.expected() == Expected.WRITTEN_BY_HAND
                        ? ""
                        : ", or let `nqgrade regenerate` write it"));
  }

  private List<TestCase> cases(FilePair pair, boolean hides) {
    (hides ? hidden : open).add(pair);
    List<TestCase> cases =
        problem.readCases(
            material.purpose() == Purpose.REGENERATING ? pair.withExpected(null) : pair);
    if (pair.arguments() != null && !new ShellCommand(command.text()).takesArguments()) {
      throw command.error(
          "the command has no place for the arguments in " + pair.arguments() + "; add {args}");
    }
    if (pair.exitStatus() != null && cases.get(0).exitStatus().isEmpty()) {
      throw pair.place()
          .error(
              pair.exitStatus()
                  + " names an exit status for one input file, which this problem does not take;"
                  + " remove it, and set `exit-status` under `run` for all inputs");
    }
    return cases;
  }

  private List<TestCase> generated(YamlValue set) {
    Set<TestCase> cases = new LinkedHashSet<>(problem.generateCases(set));
    for (YamlValue other : set.section("except").items()) {
      if (named(other).hidden() && !set.isSet("hidden")) {
        throw other.error(
            "`except` would give away what hidden set `"
                + other.text()
                + "` holds; remove it here, or hide this set too");
      }
      named(other).cases().forEach(cases::remove);
    }
    if (cases.isEmpty()) {
      throw set.error(
          "set `" + set.key() + "` has no inputs; widen its " + Words.or(problem.setKeys()));
    }
    return List.copyOf(cases);
  }
}
