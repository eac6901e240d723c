package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import nqgrade.base.files.Trees;
import nqgrade.cli.InProcess;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.ScriptClass;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * From a form with addresses to grades, against a server of the test's own that gives repositories
 * as plain files.
 */
class CollectIT {
  private final List<String> requests = Collections.synchronizedList(new ArrayList<>());
  private final ExecutorService threads = Executors.newCachedThreadPool();

  @TempDir private Path folder;
  private ScriptClass course;
  private HttpServer server;
  private String site;

  @BeforeEach
  void serve() throws IOException {
    course =
        new ScriptClass(folder)
            .addToRubric("late: {deadline: 2020-01-15 23:59 UTC, penalty: 2, per: 1d}");
    server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext("/", this::answer);
    server.setExecutor(threads);
    server.start();
    site = "http://127.0.0.1:" + server.getAddress().getPort() + "/class/";
  }

  @AfterEach
  void stop() {
    server.stop(0);
    threads.shutdownNow();
  }

  @Test
  void everyCommitThatWasHandedInOutlastsAForcedPushAndIsAnAttempt() throws IOException {
    String first = push("twice", "HW1", ScriptClass.FIRST_COLUMN);
    push("folders", "draft", ScriptClass.UP_TO_4);
    push("folders", "final", ScriptClass.RIGHT);
    String form =
        "Timestamp,Student ID,Link to your repository\n2020-01-15 12:00 UTC,twice,%stwice/commit/%s\n2020-01-15 12:00 UTC,folders,%1$sfolders/tree/hand/in/final\n"
            .formatted(site, first);
    course.write("form.csv", form);
    collect().expect(0);

    Trees.delete(folder.resolve("server/class/twice"));
    String second = push("twice", "HW1", ScriptClass.RIGHT);
    course.write(
        "form.csv",
        form + "2020-01-16 12:00 UTC,twice,%stwice/commit/%s\n".formatted(site, second));
    requests.clear();
    collect().expect(0);
    Project.git(folder.resolve("class/twice"), "gc", "--quiet", "--prune=now");
    course.gradeInProcess("--commits", "form.csv").expect(0);

    assertThat(requests).noneMatch(path -> path.contains("folders/objects"));
    assertThat(course.results().grade("twice")).isEqualTo("8 needs-review");
    // The branch's commit is dated today, long after the form's time.
    assertThat(course.results().grade("folders")).isEqualTo("10 needs-review");
    assertThat(course.addToRubric("attempts: best").gradeInProcess().expect(0).out())
        .contains("Built and ran 1.");
    assertThat(course.results().grade("twice")).isEqualTo("9 graded");
    assertThat(course.results().feedback("twice"))
        .contains("commit " + second.substring(0, 7), "Commit: " + first);
  }

  @Test
  void eachFailureIsListedWithItsCauseAndTheRestGoOn() throws IOException {
    push("shared", ".", ScriptClass.RIGHT);
    push("team", ".", ScriptClass.RIGHT);
    course.write("server/class/large/data", "x".repeat(3_000_000));
    push("large", ".", ScriptClass.RIGHT);
    course.write(
        "form.csv",
        """
        id,repository,commit,group
        one,@shared
        other,@shared/
        mate,@team,,A
        partner,@team,,a
        unpushed,@team,abcdef1,A
        large,@large
        locked,@locked
        absent,@absent
        ../local,%s
        """
            .replace("@", site)
            .formatted(folder.resolve("server/class/shared")));

    Execution collected = collect("--size-limit", "2MB").expect(1);
    course.gradeInProcess("--commits", "form.csv").expect(0);

    assertThat(collected.out())
        .contains(
            "5 of 9 students",
            "large: it is larger than the limit of 2 MB",
            "locked: the server wants a login",
            "absent: git said: repository",
            "local: `/",
            "unpushed: the repository has no commit `abcdef1`");
    assertThat(Trees.children(folder.resolve("class"))).hasSize(5);
    assertThat(course.results().codes("one")).contains("shared-repository");
    assertThat(course.results().codes("mate")).doesNotContain("shared-repository");
    assertThat(course.results().codes("unpushed")).contains("unknown-commit");
    assertThat(course.results().grade("locked")).isEqualTo("0 needs-review");
    assertThat(course.results().feedback("locked")).contains("has not been collected");
  }

  @ParameterizedTest
  @CsvSource({"latest, 4 needs-review", "best, 10 needs-review", "average, 7 needs-review"})
  void anAddressThatWasSentOnTimeAndAgainLateNeedsReview(String attempts, String grade) {
    push("s", ".", ScriptClass.RIGHT);
    course
        .write(
            "rubric.yaml",
            course.read("rubric.yaml").replace("2020-01-15", "2099-01-10")
                + "attempts: "
                + attempts)
        .write(
            "form.csv",
            "id,repository,submitted_at\ns,%ss,2099-01-10 10:00\ns,%<ss,2099-01-13 10:00\n"
                .formatted(site));

    collect().expect(0);
    course.gradeInProcess("--commits", "form.csv").expect(0);

    assertThat(course.results().grade("s")).isEqualTo(grade);
  }

  @Test
  void aServerThatHangsIsGivenUp() {
    course.write("form.csv", "id,repository\ns," + site + "hangs\n");

    assertThat(collect("--time-limit", "500ms").expect(1).out())
        .contains("s: it took longer than the limit");
  }

  @Test
  void theInstructorsOwnSshIsUsedButNoHookOrFilter() {
    course.write("server/class/s/.gitattributes", "* filter=noting\n");
    push("s", ".", ScriptClass.RIGHT);
    String note = "touch '" + folder + "/ran'";
    course
        .write("form.csv", "id,repository\ns,git@git.example:class/s\n")
        .write("hooks/post-checkout", "#!/bin/sh\n" + note + "\n")
        .write(
            "ssh",
            "echo \"$@\" >>'%s/asked'; for last; do :; done; cd '%<s/server' && eval \"$last\"\n"
                .formatted(folder))
        .write(
            "gitconfig",
            "[core]\nhooksPath=%s/hooks\nsshCommand=sh %<s/ssh\n[ssh]\nvariant=simple\n[filter \"noting\"]\nsmudge=%s\n"
                .formatted(folder, note));
    assertThat(folder.resolve("hooks/post-checkout").toFile().setExecutable(true)).isTrue();

    Execution.of(
            folder,
            Map.of("GIT_CONFIG_GLOBAL", folder + "/gitconfig"),
            Project.LAUNCHER,
            "collect",
            "form.csv",
            "--out",
            "class")
        .expect(0);

    assertThat(course.read("class/s/run.sh")).startsWith(ScriptClass.RIGHT);
    assertThat(course.read("asked")).contains("BatchMode=yes");
    assertThat(folder.resolve("ran")).doesNotExist();
  }

  private Execution collect(Object... flags) {
    return InProcess.nqgrade(
        folder,
        Stream.concat(Stream.of("collect", "form.csv", "--out", "class"), Stream.of(flags))
            .toArray());
  }

  private String push(String repository, String place, String script) {
    Path clone = folder.resolve("server/class/" + repository);
    course.addAt("server/class/" + repository + "/" + place, script);
    String commit = Project.commitAll(clone);
    Project.git(clone, "branch", "--force", "hand/in");
    Project.git(clone, "update-server-info");
    return commit;
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      requests.add(path);
      Path file = folder.resolve("server" + path.replaceFirst("^/class/\\w+", "$0/.git"));
      if (path.contains("hangs")) {
        Thread.sleep(20_000);
      }
      boolean found = Files.isRegularFile(file);
      exchange.sendResponseHeaders(
          found ? 200 : path.contains("locked") ? 401 : 404, found ? 0 : -1);
      if (found) {
        Files.copy(file, exchange.getResponseBody());
      }
    } catch (InterruptedException testEnded) {
      Thread.currentThread().interrupt();
    }
  }
}
