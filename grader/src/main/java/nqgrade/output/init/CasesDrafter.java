package nqgrade.output.init;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.source.Language;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;
import nqgrade.sandbox.host.Jdk;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Drafts the rubric of a program whose outputs are compared with expected ones. */
final class CasesDrafter {
  private static final List<String> FILE_ARGUMENTS = List.of("", " {input}", " {input} {output}");

  private final AssignmentFolder folder;
  private final List<SolutionProgram> programs;
  private final CaseFiles cases;
  private final List<ClassroomTest> classroom;
  private final ScratchFolder scratch;

  CasesDrafter(AssignmentFolder folder, List<ClassroomTest> classroom, ScratchFolder scratch)
      throws IOException {
    this.folder = folder;
    this.classroom = classroom;
    this.scratch = scratch;
    programs = SolutionProgram.in(folder);
    cases = CaseFiles.in(folder);
    if (cases.inputs() == 0 && comparingTests().isEmpty()) {
      throw new InputException(
          "no tests were found in %s. `init` looks for JUnit tests, for inputs such as a.in or input1.txt, for Classroom tests with an expected output, and for a Kattis problem.yaml. Add some, or give an empty folder to get an example"
              .formatted(folder.root()));
    }
    if (programs.isEmpty()) {
      throw new InputException(
          folder.root()
              + " has test cases, but no program in Java, C, C++ or Python; put your solution there"
              + " too");
    }
  }

  /** Tries each way to build the solution and to hand it its input. */
  Draft draft(SolutionTrials trials) throws IOException {
    List<Draft> drafts = new ArrayList<>();
    for (SolutionProgram program : programs) {
      List<String> ways = new ArrayList<>(FILE_ARGUMENTS.subList(0, program.readsArguments() + 1));
      Collections.reverse(ways);
      if (cases.haveArguments()) {
        ways = List.of(" {args}");
      } else if (cases.unanswered() == 0 && program.readsArguments() == 0) {
        ways.add(FILE_ARGUMENTS.get(1));
      }
      for (String arguments : ways) {
        drafts.add(draftFor(program, arguments));
      }
    }
    return SolutionTrials.conclude(trials.best(drafts), "run");
  }

  private Draft draftFor(SolutionProgram program, String arguments) throws IOException {
    Draft draft = new Draft(folder, folder.title());
    if (program.language() == Language.JAVA) {
      draft.line("java: " + Jdk.current().feature());
    }
    draft.line("problem: expected-output");
    draft.line(
        "work: {landmark: " + Draft.value(program.landmark()) + "}",
        "what lies at the top of a student's work");
    draft.line("");
    draft.line("material:");
    draft.line(
        "  reference: " + Draft.value(draft.folderOf("reference", program.files())),
        "your solution, which no kit holds");
    folder.files().stream()
        .filter(Language::isSource)
        .map(name -> Side.TEMPLATE.topOf(AssignmentFolder.folderOf(name)))
        .filter(top -> !top.isEmpty())
        .findFirst()
        .ifPresent(
            top ->
                draft.line(
                    "  template: " + Draft.value(draft.named(top, folder.under(top))),
                    "what students start from"));
    draft.line("");
    if (!program.build().isEmpty()) {
      draft.line("build: " + program.build());
    }
    draft.line("run:");
    draft.line(
        "  command: " + Draft.value(program.start() + arguments),
        arguments.contains("{input}")
            ? "{input} is the name of the input file"
            : "the input comes on standard input");
    draft.found(
        "A solution in %s, which starts in %s."
            .formatted(
                program.language().displayName(),
                folder
                    .root()
                    .relativize(Objects.requireNonNull(program.files().get(program.main())))));
    draft.guessed(
        "Students' programs are built and started as yours is, so tell them to hand in %s."
            .formatted(
                program.landmark().equals("Makefile")
                    ? "a Makefile after which `" + program.start() + "` runs"
                    : program.main()));
    draft.line("");
    if (comparingTests().isEmpty()) {
      writeFileSets(draft);
    } else {
      writeClassroomSets(draft);
    }
    return draft;
  }

  private void writeFileSets(Draft draft) {
    draft.line("sets:");
    Set<String> taken = new HashSet<>(Set.of("example", "all-at-once"));
    cases
        .sets()
        .forEach(
            (place, files) -> {
              String name = StringUtils.defaultIfBlank(place.replaceAll("[^\\w.-]+", "-"), "cases");
              while (!taken.add(name)) {
                name += "-cases";
              }
              boolean hidden = place.matches("(?i).*(secret|hidden|private).*");
              draft.line(
                  "  %s: {folder: %s%s}"
                      .formatted(
                          Draft.value(name),
                          Draft.value(draft.folderOf("cases/" + name, files)),
                          hidden ? ", hidden: true" : ""));
              if (hidden) {
                draft.guessed(
                    "The cases in "
                        + place
                        + " are hidden from students, going by the folder's name.");
              }
            });
    draft.line("tiers:", "`each` shares the points among the cases");
    draft.line("  - {name: all cases, points: %s, each: true}".formatted(cases.inputs()));
    draft.found(
        Words.count(cases.inputs(), "input")
            + (cases.unanswered() == 0
                ? " with expected outputs."
                : ", of which " + cases.unanswered() + " have no expected output yet."));
    draft.guessed(
        "Each case is worth 1 point, and the whole output must match. If students word their own"
            + " prompts, see `compare.match`.");
    if (cases.unanswered() > 0) {
      draft.regenerateFirst();
    }
  }

  /** Each Classroom test becomes a set of one case, and a tier. */
  private void writeClassroomSets(Draft draft) throws IOException {
    List<ClassroomTest> tests = comparingTests();
    boolean patterns = tests.stream().anyMatch(test -> test.comparison().equals("regex"));
    if (!tests.stream().allMatch(test -> test.comparison().equals("exact"))) {
      draft.line(
          "compare: {match: " + (patterns ? "regex" : "contains") + "}",
          "all else that a program prints is ignored");
      draft.guessed(
          "Expected texts are sought line by line and as whole words, while Classroom also finds"
              + " them inside a word.");
    }
    Path written = scratch.newFolder();
    List<String> tiers = new ArrayList<>();
    Set<String> names = new HashSet<>();
    draft.line("sets:");
    for (ClassroomTest test : tests) {
      String set = "test-" + (tiers.size() + 1);
      String output =
          patterns && !test.comparison().equals("regex")
              ? test.output().replaceAll("[\\p{Punct}]", "\\\\$0")
              : test.output();
      Map<String, Path> files =
          Map.of(
              set + ".in",
                  Files.writeString(
                      written.resolve(set + ".in"), Strings.CS.appendIfMissing(test.input(), "\n")),
              set + ".ans",
                  Files.writeString(
                      written.resolve(set + ".ans"), Strings.CS.appendIfMissing(output, "\n")));
      draft.line("  %s: {folder: %s}".formatted(set, draft.folderOf("cases/" + set, files)));
      tiers.add(
          "  - {name: %s, points: %s, sets: [%s]}"
              .formatted(
                  Draft.value(
                      names.add(test.name()) ? test.name() : test.name() + " (" + set + ")"),
                  Amounts.points(test.points()),
                  set));
    }
    draft.line("scoring: sum");
    draft.line("tiers:");
    tiers.forEach(draft::line);
    draft.found(
        "The inputs, outputs, names and points of %s, from %s."
            .formatted(Words.count(tests.size(), "test"), ClassroomTest.FILE));
    classroom.stream()
        .filter(test -> !tests.contains(test) && test.points().signum() > 0)
        .forEach(
            test ->
                draft.toDo(
                    "The Classroom test \"%s\" (%s points) has another command or no expected output, so it is left out."
                        .formatted(test.name(), Amounts.points(test.points()))));
  }

  /** The Classroom tests that compare the output of the commonest command. */
  private List<ClassroomTest> comparingTests() {
    return classroom.stream()
        .filter(test -> !test.output().isBlank())
        .collect(Collectors.groupingBy(ClassroomTest::run, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .max(Comparator.comparingInt(List::size))
        .orElse(List.of());
  }
}
