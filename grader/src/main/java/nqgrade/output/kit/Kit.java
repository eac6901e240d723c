package nqgrade.output.kit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.Installation;
import nqgrade.base.files.TextFile;
import nqgrade.base.text.Amounts;
import nqgrade.grading.rubric.NeededTools;
import nqgrade.grading.rubric.Rubric;
import nqgrade.sandbox.host.Host;

/** Packs the grader with one rubric. No reference solution or example submission goes in. */
public final class Kit {
  /** The folder of a kit that holds the grader, the rubric and its material. */
  public static final String CHECKER = "checker/";

  private final Rubric rubric;
  private final Installation installation = Installation.current();

  public Kit(Rubric rubric) {
    this.rubric = rubric;
  }

  /**
   * The template, with a {@code check} script and a guide.
   *
   * @throws nqgrade.base.text.InputException if it would hold a solution or something hidden
   */
  public StudentKit forStudents() throws IOException {
    rubric.material().refuseLinksToSecrets(CourseMaterial.Use::isTemplate);
    Optional<PackedChecks> checks = PackedChecks.of(rubric, PackedChecks.Choice.OPEN_ONLY);
    SecretFiles secrets = new SecretFiles(rubric, checks);
    ZipBuilder archive = new ZipBuilder(file -> secrets.leavesOut(file) || isStale(file));
    for (CourseMaterial.Use template : usesOf("template")) {
      archive.addMaterial("", template.path(), template);
    }
    for (CourseMaterial.Use use : usesOf("provide", "input", "output")) {
      archive.addMaterial(String.valueOf(use.path().getFileName()), use.path(), use);
    }
    archive.addText(
        "students.md",
        AssignmentGuide.of(rubric) + Files.readString(installation.docs().resolve("students.md")));
    archive.addText(
        CHECKER + "rubric.yaml", new StudentRubric(rubric).from(addMaterial(archive, checks)));
    archive.appendText(
        ".gitattributes",
        """
        # Keeps git on Windows from changing line ends, which breaks scripts and test files.
        * -text
        """);
    StudentKit kit =
        new SecretSearch(rubric, secrets, withChecker(archive, "check"))
            .cleared(checks.map(PackedChecks::unexplained).orElse(List.of()));
    keepNamedFolders(archive);
    return kit;
  }

  /** The students' kit, with a workflow that runs its check on GitHub. */
  public StudentKit forGitHub() throws IOException {
    StudentKit kit = forStudents();
    kit.archive().addText(".github/workflows/check.yml", filledIn("check.yml"));
    kit.archive()
        .addText(
            CHECKER + ".gitignore",
            "# The workflow needs every file here, whatever the project ignores.\n!*\n");
    return kit;
  }

  /** An autograder zip. */
  public ZipBuilder forGradescope() throws IOException {
    ZipBuilder archive = new ZipBuilder(ZipBuilder.Filter.NONE);
    archive.addText(
        CHECKER + "rubric.yaml",
        addMaterial(archive, PackedChecks.of(rubric, PackedChecks.Choice.ALL)));
    return withChecker(archive, "setup.sh", "run_autograder");
  }

  /** Whether a build left a file in the template, where it may be compiled from a solution. */
  private boolean isStale(PackedFile file) {
    return file.use().isTemplate()
        && rubric.work().build().isStale(file.pathInWork().orElseThrow().toString());
  }

  private List<CourseMaterial.Use> usesOf(String... keys) {
    return Stream.of(keys)
        .flatMap(
            key -> rubric.material().uses().stream().filter(use -> use.place().key().equals(key)))
        .toList();
  }

  /** The kit's rubric must find what it names, even if all the files in that were left out. */
  private void keepNamedFolders(ZipBuilder archive) {
    numberedUses()
        .forEach(
            (folder, use) -> {
              String name = CHECKER + folder + use.path().getFileName();
              if (!use.namesCases() && !archive.has(name)) {
                archive.addText(name + "/.gitkeep", "");
              }
            });
  }

  /** Each use by the folder that it gets in the checker's, from the end of the rubric backwards. */
  private Map<String, CourseMaterial.Use> numberedUses() {
    Map<Integer, CourseMaterial.Use> fromTheEnd = new TreeMap<>(Comparator.reverseOrder());
    rubric.material().uses().forEach(use -> fromTheEnd.put(use.place().start(), use));
    Map<String, CourseMaterial.Use> byFolder = new LinkedHashMap<>();
    fromTheEnd
        .values()
        .forEach(
            use -> byFolder.put("material/" + (fromTheEnd.size() - byFolder.size()) + "/", use));
    return byFolder;
  }

  private ZipBuilder withChecker(ZipBuilder archive, String... scripts) throws IOException {
    for (String script : scripts) {
      archive.addScript(script, filledIn(script));
    }
    archive.addScript(CHECKER + "nqgrade", Files.readString(installation.launcher()));
    archive.addFile(CHECKER + "nqgrade.jar", installation.jar());
    archive.addText(CHECKER + "THIRD-PARTY.txt", Installation.resource("THIRD-PARTY.txt"));
    return archive;
  }

  /** One of the kit's own files, with the rubric's values in place of its marks. */
  private String filledIn(String name) throws IOException {
    Set<String> tools = NeededTools.of(rubric);
    // The grader itself needs Java 17, whatever the submissions are written for.
    return Installation.resource("kit/" + name)
        .replace("@TIME_LIMIT@", Amounts.asFlag(rubric.assessment().timeLimit()))
        .replace("@APT_TOOLS@", packages(tools, false))
        .replace("@DNF_TOOLS@", packages(tools, true))
        .replace("@JAVA@", Integer.toString(Math.max(17, rubric.work().javaRelease())));
  }

  private static String packages(Set<String> tools, boolean fedora) {
    return tools.stream()
        .map(tool -> " " + Host.packageOf(tool, fedora))
        .collect(Collectors.joining());
  }

  /** Packs each file that the rubric names, and returns the rubric's text with their new names. */
  private String addMaterial(ZipBuilder archive, Optional<PackedChecks> checks) throws IOException {
    StringBuilder text = new StringBuilder(TextFile.read(rubric.source().file()).text());
    for (Map.Entry<String, CourseMaterial.Use> numbered : numberedUses().entrySet()) {
      String folder = numbered.getKey();
      CourseMaterial.Use use = numbered.getValue();
      String name = folder + use.path().getFileName();
      List<Path> cases = filesOfCases(use);
      if (checks.isPresent() && checks.get().use().place().start() == use.place().start()) {
        archive.addAll(CHECKER + name, checks.get().files());
      } else if (cases.isEmpty() || !Files.isDirectory(use.path())) {
        archive.addMaterial(CHECKER + name, use.path(), use);
      }
      for (Path file : cases) {
        archive.addMaterial(
            CHECKER + folder + use.path().resolveSibling(".").normalize().relativize(file),
            file,
            use);
      }
      text.replace(
          text.offsetByCodePoints(0, use.place().start()),
          text.offsetByCodePoints(0, use.place().end()),
          "'" + name.replace("'", "''") + "'");
    }
    return text.toString();
  }

  /** The companions of a file; or the cases in a folder, which are all that is packed of it. */
  private List<Path> filesOfCases(CourseMaterial.Use use) {
    boolean folder = Files.isDirectory(use.path());
    return rubric.assessment().casePairs().stream()
        .filter(pair -> pair.place().start() == use.place().start())
        .flatMap(
            pair ->
                folder
                    ? pair.files().stream().filter(file -> file.startsWith(use.path()))
                    : pair.companions().stream())
        .toList();
  }
}
