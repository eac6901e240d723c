package nqgrade.output.review;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import nqgrade.base.files.Trees;
import nqgrade.cli.InProcess;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.testing.Project;
import nqgrade.testing.Results;
import nqgrade.testing.ScriptClass;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewServerIT {
  private static final String OVERRIDES = "results/overrides.yaml";

  @TempDir Path folder;
  private ScriptClass course;
  private Results results;
  private ReviewServer server;

  @BeforeEach
  void makeClass() {
    course = new ScriptClass(folder).add("s1", ScriptClass.NO_LAST_SPACE);
    results = course.results();
  }

  @AfterEach
  void stop() {
    if (server != null) {
      server.close();
    }
  }

  @Test
  void everyDecisionLeavesTheFilesThatGradingAgainWould() throws IOException {
    course.add("s2", ScriptClass.NO_LAST_SPACE).add("s3", ScriptClass.NO_LAST_SPACE);
    course.write(
        "roster.csv", "id,name,email\ns1,One,a@example.edu\ns2,Two,\ns3,Three,\ns4,Four,\n");
    course.write(OVERRIDES, "# Mine\na@example.edu:\n  note: Kept.\n");
    ReviewClient page = review("--roster", "roster.csv");
    Files.move(folder.resolve("class"), folder.resolve("away"));
    assertThat(page.save("FORGIVE", "format", "s1", "s2").expect(200))
        .contains("2 scores changed, 0 left");
    page.save("ADJUST", "-1", "s1").expect(200);
    assertThat(page.save("ADJUST", "-.5", "s1").expect(200)).contains("s1: 9 \u2192 8.5.");
    page.save("EXTEND", "2d", "s2").expect(200);
    assertThat(page.save("WOULD_BE", "", "s3").expect(200)).doesNotContain("above");
    assertThat(page.save("SCORE", "33", "s4").expect(200))
        .contains("That is above the full score of 10.");
    page.save("SCORE", "3", "s4").expect(200);
    assertThat(results.column("score").values()).containsExactly("8.5", "10", "10", "3");
    assertThat(results.column("status").values()).containsOnly("graded");
    assertThat(course.read(OVERRIDES))
        .containsSubsequence(
            "# Mine\na@example.edu:\n  note: Kept.\n  forgive: [format]\n",
            "  by: assistant\n  at: \"20",
            "  adjust: -1.5\n");
    page.save("REMOVE", "", "s3").expect(200);
    assertThat(results.grade("s3")).isEqualTo("0 needs-review");
    page.save("ACCEPT", "", "s3").expect(200);
    assertThat(results.grade("s3")).isEqualTo("0 graded");

    Map<String, String> reviewed = files();
    Files.move(folder.resolve("away"), folder.resolve("class"));
    course.gradeInProcess().expect(0);
    assertThat(files()).isEqualTo(reviewed);
  }

  @Test
  void commentsMarkTheirPartsDecideNothingAndChangeForAllWithOneUndo() throws IOException {
    course
        .add("s2", ScriptClass.RIGHT)
        .addToRubric("manual: [{name: style, points: 3}, {name: README, points: 2}]");
    ReviewClient page = review();
    String unclear = "text,Unclear.,part,style,points,1";

    page.save("FULL_MARKS", "", "s2").expect(200);
    page.comment("ADD", "", unclear + ",file,run.sh,line,1", "s1", "s2").expect(200);
    page.save("FULL_MARKS", "", "s1").expect(200);

    assertThat(page.comment("ADD", "", unclear + ",file,run.sh,line,1", "s2").expect(409))
        .contains("there already");
    assertThat(results.grade("s1")).isEqualTo("0 needs-review");
    assertThat(results.grade("s2")).isEqualTo("14 graded");
    assertThat(results.feedback("s2"))
        .contains("run.sh, line 1, 1 point off style:\n  | " + ScriptClass.RIGHT + "\n  Unclear.\n")
        .doesNotContain("assistant");
    assertThat(course.read("results/parts.csv"))
        .isEqualTo(
            "id,everything,first column,up to 6,up to 4,style,README\n"
                + "s1,10,9,8,7,2,2\n"
                + "s2,10,9,8,7,2,2\n");

    Map<String, String> before = files();
    page.comment("CHANGE", unclear, "text,Very unclear.,part,style,points,5", "s1", "s2")
        .expect(200);
    assertThat(results.grade("s2")).isEqualTo("12 graded");
    assertThat(results.feedback("s1")).contains("Very unclear.", "| awk");
    page.comment("ADD", unclear, unclear, "s1").expect(412);
    page.undo(3).expect(200);
    assertThat(files()).isEqualTo(before);
    assertThat(page.mark("s2", "style", "2.5").expect(200))
        .contains("some comments take no points off");
    assertThat(results.feedback("s2")).contains("2.5 of 3", "run.sh, line 1:");
    page.comment("REMOVE", unclear, "", "s1").expect(200);
    assertThat(results.feedback("s1")).contains("not marked yet").doesNotContain("Unclear");
  }

  @Test
  void aChangeThatIsSentTwiceIsMadeOnce() throws IOException {
    ReviewClient page = review();
    JsonNode change = page.change("ADJUST", "1", "s1");

    page.post("save", change).expect(200);
    page.post("save", change).expect(200);

    assertThat(results.grade("s1")).isEqualTo("1 graded");
  }

  @Test
  void theMarksOfWorkThatNeverRanAreOnlyTheLeastThatItWouldScore() throws IOException {
    course.addToRubric("manual: [{name: style, points: 3}]");
    course.write("class/s1/Makefile", "all:\n\tfalse\n");
    review().mark("s1", "style", "2").expect(200);
    assertThat(results.feedback("s1")).contains("it would score at least 2.");
  }

  @Test
  void whatCannotBeRightIsRefusedAndNothingIsWritten() throws IOException {
    course.addToRubric("manual: [{name: style, points: 3}]");
    ReviewClient page = review();
    Map<String, String> before = files();
    assertThat(page.save("SCORE", "-1", "s1").expect(409)).startsWith("`score` cannot be negative");
    assertThat(page.save("ADJUST", "1e9", "s1").expect(409)).contains("give a number");
    assertThat(page.save("EXTEND", "soon", "s1").expect(409)).contains("extension:");
    assertThat(page.save("FORGIVE", "formt", "s1").expect(409)).contains("did you mean `format`");
    assertThat(page.save("WOULD_BE", "", "s1").expect(409)).contains("mark every part of s1 first");
    assertThat(page.mark("s1", "style", "4").expect(409)).contains("worth at most 3");
    assertThat(page.post("save", page.change("ACCEPT", "", "s1").put("reason", " ")).expect(409))
        .contains("give a reason");
    assertThat(page.post("save", page.change("ACCEPT", "", "s1").putNull("value")).expect(409))
        .contains("cannot be read");
    assertThat(files()).isEqualTo(before);

    page.mark("s1", "style", "2").expect(200);
    page.save("WOULD_BE", "", "s1").expect(200);
    assertThat(results.grade("s1")).isEqualTo("12 graded");
    assertThat(page.save("EXTEND", "2d", "s1").expect(409))
        .contains("is set, so this would change nothing");
  }

  @Test
  void changesToOthersAreMergedAndChangesToTheSameStudentAreRefused() throws IOException {
    course.add("s2", ScriptClass.NO_LAST_SPACE);
    ReviewClient page = review();
    ReviewClient otherTab = new ReviewClient(server.address());
    String byHand = "s2: {score: 4, reason: By hand.} # Mine\n";
    course.write(OVERRIDES, byHand);
    assertThat(page.save("SCORE", "5", "s1", "s2").expect(412))
        .contains("of s2 has changed meanwhile");
    page.save("SCORE", "5", "s1").expect(200);
    otherTab.save("SCORE", "6", "s1").expect(412);
    assertThat(results.column("score").values()).containsExactly("5", "4");

    course.write(OVERRIDES, course.read(OVERRIDES) + "# Later\n");
    page.undo(0).expect(200);
    assertThat(course.read(OVERRIDES)).isEqualTo(byHand + "# Later\n");

    course.write("class/s1/README", "Rewritten.\n").gradeInProcess().expect(0);
    page.save("ACCEPT", "", "s1").expect(412);
    course.write(OVERRIDES, "s2: [\n");
    assertThat(page.save("ACCEPT", "", "s2").expect(409)).contains("overrides.yaml:2:");
    assertThat(course.read(OVERRIDES)).isEqualTo("s2: [\n");
  }

  @Test
  void onlyADecisionConfirmsAnOldScoreAndUndoReopensIt() throws IOException {
    ReviewClient page = review();
    page.save("SCORE", "5", "s1").expect(200);
    course.add("s1", ScriptClass.RIGHT).gradeInProcess().expect(0);
    page.load();
    assertThat(page.undo(0).expect(412)).contains("cannot be undone");
    page.save("NOTE", "Ask.", "s1").expect(200);
    assertThat(results.grade("s1")).isEqualTo("5 needs-review");
    Map<String, String> before = files();
    page.save("SCORE", "5", "s1").expect(200);
    assertThat(results.grade("s1")).isEqualTo("5 graded");
    page.save("SCORE", "6", "s1").expect(200);
    page.undo(3).expect(200);
    page.undo(2).expect(200);
    assertThat(files()).isEqualTo(before);
  }

  @Test
  void aDecisionThatNeedsNewRunsSaysSo() throws IOException {
    course.add("s1", "exec sleep 60");
    ReviewClient page = review("--time-limit", "100ms");
    assertThat(page.save("FORGIVE", "example", "s1").expect(200))
        .contains("until you run `nqgrade grade` again");
    assertThat(results.grade("s1")).isEqualTo("error");
  }

  @Test
  void aSaveThatTheOtherFilesCannotFollowFailsAndHoldsBackExport() throws IOException {
    ReviewClient page = review();
    Path feedback = folder.resolve("results/feedback/s1.txt");
    Files.delete(feedback);
    Files.createDirectory(feedback);
    assertThat(page.save("SCORE", "5", "s1").expect(500))
        .contains("That is in overrides.yaml, but", "s1.txt");
    assertThat(
            InProcess.nqgrade(
                    folder, "export", "results", "--to", "canvas", "--sheet", "a.csv", "--out",
                    "b.csv")
                .expect(2)
                .err())
        .contains("writing the files of", "did not finish");
    Files.delete(feedback);
    page.load();
    assertThat(results.grade("s1")).isEqualTo("5 graded");
  }

  @Test
  void itAnswersOnlyItsOwnPageAndServesNothingOutsideTheResults() throws IOException {
    ReviewClient page = review();
    String path = server.address().getPath();
    String host = "Host: " + server.address().getAuthority();
    String change = page.change("SCORE", "5", "s1").toString();
    assertThat(server.address().getHost()).isEqualTo("127.0.0.1");
    page.send("GET /", host, "").expect(403);
    page.send("GET /" + "0".repeat(32) + "/", host, "").expect(403);
    page.send("GET " + path, "Host: localhost.example.org", "").expect(403);
    page.send("POST " + path + "save", host, change).expect(403);
    page.send("POST " + path + "save", host + "\r\nOrigin: http://127.0.0.1:1", change).expect(403);
    assertThat(folder.resolve(OVERRIDES)).doesNotExist();

    course.write("outside.js", "outside").write("results/work/inside.js", "inside");
    Files.createSymbolicLink(folder.resolve("results/link.js"), folder.resolve("outside.js"));
    assertThat(page.get("work/inside.js").expect(200)).isEqualTo("inside");
    for (String name :
        new String[] {
          "../outside.js", "%2e%2e/outside.js", folder + "/outside.js", "link.js", "state.json"
        }) {
      page.get(name).expect(404);
    }
  }

  @Test
  void resultsThatWouldLoseAStudentOrEveryScoreAreRefused() throws IOException {
    course.gradeInProcess().expect(0);
    course.editRubric("sizes: 3-7", "sizes: 3-8");
    assertThat(refusal()).contains("the rubric's tests have changed");
    course.write("results/records/s1.json", "{}");
    assertThat(refusal()).contains("the record of s1 is damaged");
    Files.delete(folder.resolve("results/records/s1.json"));
    assertThat(refusal()).contains("the record of s1 is missing");
    Files.delete(folder.resolve("rubric.yaml"));
    assertThat(refusal()).contains("correct their paths there", "rubric.yaml");
    assertThat(results.grade("s1")).isEqualTo("0 needs-review");
  }

  @Test
  void theResultsOfFormat1CanBeReviewed() throws IOException {
    Trees.copy(
        Path.of("src/test/resources/stored/format-1"),
        Files.createDirectory(folder.resolve("old")));
    results = new Results(folder.resolve("old/results"));
    Path settings = results.folder().resolve("settings.yaml");
    Project.write(
        settings,
        Project.read(settings).replaceAll("(?m)^(rubric|roster): ", "$0" + folder + "/old/"));
    serve().save("ADJUST", "1", "up-to-size-4").expect(200);
    assertThat(results.column("score")).isEqualTo(Map.of("capital-s", "10", "up-to-size-4", "8.5"));
  }

  private String refusal() {
    return InProcess.nqgrade(folder, "review", "results", "--no-open").expect(2).err();
  }

  private ReviewClient review(Object... flags) throws IOException {
    course.gradeInProcess(flags).expect(0);
    return serve();
  }

  private ReviewClient serve() throws IOException {
    server =
        new ReviewServer(
            ResultsFolder.existing(results.folder()), Project.rubrics(), 0, "assistant");
    return new ReviewClient(server.address());
  }

  private Map<String, String> files() throws IOException {
    Map<String, String> files = new TreeMap<>();
    Trees.files(results.folder())
        .forEach(name -> files.put(name, Project.read(results.folder().resolve(name))));
    // A second grading saves the same settings in another order.
    files.remove("settings.yaml");
    return files;
  }
}
