package nqgrade.output.init;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import nqgrade.base.files.Installation;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.RubricReader;
import nqgrade.sandbox.Sandbox;
import org.apache.commons.io.function.IOFunction;

/**
 * Looks at a folder, drafts a rubric for what it holds, tries that on the solution, and writes it.
 */
public final class RubricWriter {
  public static final String FILE_NAME = "rubric.yaml";

  private static final List<String> EXAMPLE_FILES =
      List.of("solution/Factorial.java", "template/Factorial.java", "tests/FactorialTest.java");

  /**
   * What to tell the instructor, in sentences.
   *
   * @param ownFolder the name of the folder that was made beside the rubric, if one was
   * @param toDo what keeps the rubric from passing {@code verify}, or from grading as the course
   *     did
   * @param needsRegenerating whether some inputs lack their expected output
   */
  public record Report(
      Optional<String> ownFolder,
      List<String> found,
      List<String> guessed,
      List<String> toDo,
      boolean needsRegenerating) {}

  private final SolutionTrials trials;
  private final ScratchFolder scratch;
  private final Consumer<String> progress;

  /** {@code progress} hears of each step that may take a while. */
  public RubricWriter(
      RubricReader reader,
      IOFunction<Rubric, Sandbox> sandboxes,
      ScratchFolder scratch,
      Consumer<String> progress) {
    this.scratch = scratch;
    this.progress = progress;
    trials = new SolutionTrials(reader, sandboxes, scratch);
  }

  /**
   * Writes the rubric into a folder, which is made if it is absent. No file that is there is
   * changed.
   */
  public Report writeInto(Path given) throws IOException {
    if (Files.exists(given.resolve(FILE_NAME), LinkOption.NOFOLLOW_LINKS)) {
      throw new InputException(
          given.resolve(FILE_NAME).normalize()
              + " is there already, and `init` never overwrites; move it away to start afresh");
    }
    if (Files.exists(given) && !Files.isDirectory(given)) {
      throw new InputException(
          given + " is a file; give the folder that holds the solution and its tests");
    }
    Path root = Files.createDirectories(given).toRealPath();
    Draft draft = draftFor(AssignmentFolder.read(root));
    draft.makeOwnFolder();
    Files.writeString(root.resolve(FILE_NAME), draft.text(), StandardOpenOption.CREATE_NEW);
    return draft.report();
  }

  private Draft draftFor(AssignmentFolder folder) throws IOException {
    if (KattisPackage.isIn(folder)) {
      KattisDrafter drafter = new KattisDrafter(folder, new KattisPackage(folder), scratch);
      progress.accept("Trying an accepted solution...");
      return drafter.draft(trials);
    }
    if (folder.isEmpty()) {
      for (String name : EXAMPLE_FILES) {
        Files.createDirectories(folder.path(name).resolveSibling("."));
        Files.writeString(
            folder.path(name),
            Installation.resource("init/example/" + name + ".txt"),
            StandardOpenOption.CREATE_NEW);
      }
      Draft draft = draftFor(AssignmentFolder.read(folder.root()));
      draft.guessed(
          "The folder was empty, so it got a small example to edit: "
              + Words.and(EXAMPLE_FILES)
              + ".");
      return draft;
    }
    List<ClassroomTest> classroom = ClassroomTest.allIn(folder);
    Optional<JavaLayout> java = JavaLayout.withTestsIn(folder);
    if (java.isPresent()) {
      return new JUnitDrafter(folder, java.get(), classroom, scratch, progress).draft(trials);
    }
    CasesDrafter drafter = new CasesDrafter(folder, classroom, scratch);
    progress.accept("Trying the solution...");
    return drafter.draft(trials);
  }
}
