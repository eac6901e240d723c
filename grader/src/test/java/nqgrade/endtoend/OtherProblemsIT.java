package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import nqgrade.base.files.Trees;
import nqgrade.cli.InProcess;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.Results;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Expected outputs, validators and hidden sets through the commands, with shell scripts as
 * programs.
 */
class OtherProblemsIT {
  private static final String DOUBLING =
      """
      title: Doubling
      problem: expected-output
      work: {landmark: p.sh}
      material: {reference: class/right}
      run: {command: sh p.sh}
      limits: {run-time: 1s}
      sets:
        open: {folder: open}
        secret: {folder: secret, hidden: true}  # holds 70707
      scoring: sum
      tiers:
        - {name: open, points: 6, sets: [open], each: true}
        - {name: secret, points: 4, sets: [secret]}
      """;

  private static final String VALIDATED =
      DOUBLING.replace(
          "expected-output",
          "validator\nvalidator: {sources: v.sh, build: cp v.sh built.sh, command: sh built.sh}");

  @TempDir Path folder;

  private Results results;

  @BeforeEach
  void writeCases() {
    results = new Results(folder.resolve("results"));
    write("rubric.yaml", DOUBLING);
    Map.of("open/1", 1, "open/2", 20, "open/3", 300, "secret/1", 70707)
        .forEach(
            (name, number) -> {
              write(name + ".in", number + "\n");
              write(name + ".ans", 2 * number + "\n");
            });
    submit("right", "echo $((2 * n))");
  }

  @Test
  void pointsAreSharedSummedAndRescoredWithoutRunning() {
    submit("hangs-on-one", "[ $n = 1 ] && sleep 5; echo $((2 * n))");
    submit("small-only", "[ $n -lt 99 ] && echo $((2 * n))");

    grade().expect(0);

    assertThat(results.column("score"))
        .isEqualTo(Map.of("right", "10", "hangs-on-one", "8", "small-only", "4"));
    write("rubric.yaml", DOUBLING.replace("scoring: sum", "out-of: 5"));
    assertThat(grade().expect(0).out())
        .doesNotContain("Built and ran 1", "Built and ran 2", "Built and ran 3");
    assertThat(results.column("score"))
        .isEqualTo(Map.of("right", "6", "hangs-on-one", "4", "small-only", "4"));
    assertThat(results.column("max_score")).containsEntry("right", "5");
  }

  @Test
  void aCorrectedExpectedOutputIsRunAgain() {
    write("open/1.ans", "3\n");
    grade().expect(0);
    assertThat(results.grade("right")).isEqualTo("8 needs-review");

    assertThat(run("regenerate", "--isolation", "none").expect(0).out())
        .contains("changed  " + folder.resolve("open/1.ans"), "1 of 4 expected outputs changed");
    grade().expect(0);

    assertThat(results.grade("right")).isEqualTo("10 graded");
  }

  @Test
  void aChangedExitStatusIsRunAgainAndReachesTheKit() throws IOException {
    write("rubric.yaml", DOUBLING.replace("folder: open", "file: open/1.in, expected: open/1.ans"));
    submit("right", "echo $((2 * n)); [ $n != 1 ]");
    write("open/1.exit", "0\n");
    write("secret/1.exit", "0\n");
    grade().expect(0);
    assertThat(results.grade("right")).isEqualTo("4 needs-review");

    write("open/1.exit", "1\n");
    grade().expect(0);
    assertThat(results.grade("right")).isEqualTo("10 graded");

    run("kit", "--for", "students", "--out", "kit.zip").expect(0);
    try (ZipFile kit = new ZipFile(folder.resolve("kit.zip").toFile())) {
      assertThat(kit.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".exit")))
          .containsExactly("checker/material/1/1.exit");
    }
  }

  @Test
  void verifyShowsStaffTheHiddenInputThatTheReferenceFails() {
    write("secret/1.ans", "141415\n");

    assertThat(run("verify", "--isolation", "none").expect(1).out())
        .contains("fails input \"secret/1.in\" of set `secret`", "70707", "141414", "141415");
  }

  @Test
  void verifyDoesNotCallAnExampleCurrentThatTheReferenceFails() {
    write("rubric.yaml", DOUBLING + "example: {input: e.in, output: e.out}\n");
    write("e.in", "1\n");
    write("e.out", "3\n");

    assertThat(run("verify", "--isolation", "none").expect(1).out())
        .contains("FAIL  the example pair is current", "the reference does not write");
  }

  @Test
  void gradeAndVerifyWarnOfAFileThatNoCaseUses() {
    write("open/4.in.txt", "4\n");

    for (Execution done : List.of(grade(), run("verify", "--isolation", "none"))) {
      assertThat(done.expect(0).out() + done.err())
          .contains("no case uses " + folder.resolve("open/4.in.txt"));
    }
  }

  @Test
  void aReferenceThatFailsOnOneInputChangesNoOutput() {
    submit("right", "echo new; [ $n -lt 999 ]");

    assertThat(run("regenerate", "--isolation", "none").expect(1).out())
        .contains("on secret/1.in, the reference ended with exit status 1");
    assertThat(folder.resolve("open/1.ans")).hasContent("2");
  }

  @Test
  void regeneratingNeitherEmptiesEveryOutputNorOverwritesAnInput() {
    submit("right", "true");
    assertThat(run("regenerate", "--isolation", "none").expect(1).out())
        .contains("empty for every input");

    write("rubric.yaml", DOUBLING.replace("folder: open", "file: open/1.in, expected: open/1.in"));
    assertThat(run("regenerate", "--isolation", "none").expect(2).err()).contains("is an input");
    assertThat(folder.resolve("open/1.in")).hasContent("1");
  }

  @Test
  void fullMarksBesideAFailedInputAreNotCalledFlawless() {
    write("rubric.yaml", DOUBLING.replace("scoring: sum", ""));
    submit("open-only", "[ $n -lt 999 ] && echo $((2 * n))");

    grade().expect(0);

    assertThat(results.column("summary").get("open-only")).contains("failed some inputs");
  }

  @Test
  void studentsSeeNothingOfAHiddenSet() throws IOException {
    submit(
        "tells",
        "if [ $n -gt 999 ]; then echo $n >kept; echo No space left on device $n >&2; exit 77; fi;"
            + " cat kept 2>/dev/null; echo $((2 * n))");
    write("open/notes.txt", "the secret is 70707");
    submit("wrong", "echo $n");

    grade().expect(0);
    run("kit", "--for", "students", "--out", "kit.zip").expect(0);
    Execution.of(folder, Map.of(), "unzip", "-q", "kit.zip", "-d", "kit").expect(0);

    assertThat(results.feedback("tells"))
        .contains("Doubling: 6 / 10", "hidden set \"secret\": crashed", "1 of 1 input");
    List<String> seen =
        new ArrayList<>(
            List.of(results.csv(), results.feedback("tells"), results.feedback("wrong")));
    Trees.files(folder.resolve("kit")).stream()
        .filter(name -> !name.endsWith(".jar"))
        .forEach(name -> seen.add(name + Project.read(folder.resolve("kit/" + name))));
    assertThat(String.join("\n", seen))
        .doesNotContain("70707", "141414", "secret/1", "77", "HW1", "HW7");
    assertThat(Project.read(folder.resolve("results/report.html"))).contains("70707", "141414");
    Files.copy(folder.resolve("class/right/p.sh"), folder.resolve("kit/p.sh"));
    assertThat(Execution.of(folder.resolve("kit"), Map.of(), "sh", "check").expect(0).out())
        .contains("at least 6 / 10", "The 4 points of \"secret\" could not be predicted");
  }

  @Test
  void aValidatorDecidesAndItsOwnFailureIsAnError() {
    write("rubric.yaml", VALIDATED);
    write(
        "v.sh",
        """
        read n <"$1"; read answer <"$2"; read given
        [ "$given" = breaks ] && echo "stuck on $n" >&2 && exit 0
        [ "${given#+}" = "$answer" ] && exit 42
        echo "not twice $n" >"$3teammessage.txt"; echo "for staff" >"$3judgemessage.txt"; exit 43
        """);
    submit("signed", "echo +$((2 * n))");
    submit("wrong", "echo $n");
    submit("breaks-validator", "[ $n -gt 999 ] && echo breaks || echo $((2 * n))");

    grade().expect(3);

    assertThat(results.grade("signed")).isEqualTo("10 graded");
    assertThat(results.grade("wrong")).isEqualTo("0 graded");
    assertThat(results.grade("breaks-validator")).isEqualTo("error");
    assertThat(results.feedback("wrong"))
        .contains("not twice 1", "you wrote:     1", "sample answer: 2")
        .doesNotContain("for staff", "70707");
    assertThat(results.csv()).contains("exit status 0").doesNotContain("70707");
    assertThat(Project.read(folder.resolve("results/report.html")))
        .contains("for staff", "stuck on 70707");
  }

  @Test
  void aValidatorSeesAnOutputWithTheAnswersBytesAsEqualToIt() throws IOException {
    write("rubric.yaml", VALIDATED);
    write("v.sh", "cmp -s \"$2\" - && exit 42; exit 43");
    Files.write(folder.resolve("open/1.ans"), "2°\r\n".getBytes("windows-1252"));
    submit("right", "[ $n = 1 ] && printf '2\\260\\r\\n' || echo $((2 * n))");

    grade().expect(0);

    assertThat(results.grade("right")).isEqualTo("10 graded");
  }

  @Test
  void aValidatorThatDoesNotBuildIsTheRubricsMistake() {
    write("rubric.yaml", VALIDATED.replace("cp v.sh", "cp other.sh"));
    write("v.sh", "exit 42");

    assertThat(grade().expect(2).err())
        .contains("rubric.yaml:3: the validator does not build", "other.sh");
  }

  @Test
  void aMissingInterpreterIsAnErrorAndNoZero() {
    write("rubric.yaml", DOUBLING.replace("sh p.sh", "cd . && no-such-interpreter p.sh"));

    grade().expect(3);

    assertThat(results.grade("right")).isEqualTo("error");
    assertThat(results.csv()).contains("no-such-interpreter");
  }

  @Test
  void argumentsAndProvidedFilesReachTheProgramAsTheyAre() {
    write(
        "rubric.yaml",
        DOUBLING.replace("sh p.sh", "'sh p.sh {args}'") + "provide: [data/factor.txt]\n");
    write("data/factor.txt", "2\n");
    write("open/4.args", "'$(exit) *' b\n");
    write("open/4.out", "$(exit) *\n");
    submit("right", "[ $# = 2 ] && echo \"$1\" || echo $((n * $(cat factor.txt)))");
    write("class/right/factor.txt", "3\n");

    grade().expect(0);

    assertThat(results.grade("right")).isEqualTo("10 graded");
  }

  private void submit(String id, String script) {
    write("class/" + id + "/p.sh", "read n\n" + script + "\n");
  }

  private Execution grade() {
    return run("grade", "class", "--isolation", "none");
  }

  private Execution run(String... arguments) {
    return InProcess.nqgrade(
        folder,
        Stream.concat(Stream.of(arguments), Stream.of("--rubric", "rubric.yaml")).toArray());
  }

  private void write(String name, String text) {
    Project.write(folder.resolve(name), text);
  }
}
