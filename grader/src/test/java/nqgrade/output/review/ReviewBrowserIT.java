package nqgrade.output.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nqgrade.output.report.Browser;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.Results;
import nqgrade.testing.ScriptClass;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class ReviewBrowserIT {
  private static final String NOTE = "</script><b id=\"bold\">ask</b>";

  private final List<Process> servers = new ArrayList<>();
  @TempDir Path folder;
  @TempDir Path profile;

  @AfterEach
  void stopServers() throws InterruptedException {
    for (Process server : servers) {
      server.destroy();
      server.waitFor();
    }
  }

  @Test
  void aTeamMarksByKeyboardAcrossABusyAHangingAndARestartedServer()
      throws IOException, InterruptedException {
    ScriptClass course =
        new ScriptClass(folder)
            .addToRubric("manual: [{name: style, points: 3}, {name: README, points: 2}]")
            .add("s1", ScriptClass.NO_LAST_SPACE)
            .add("s2", ScriptClass.NO_LAST_SPACE)
            .add("s3", ScriptClass.RIGHT)
            .add("s4", ScriptClass.RIGHT);
    course.gradeInProcess().expect(0);
    Results results = course.results();
    try (Browser browser = new Browser(profile)) {
      browser.open(serve());
      browser.evaluate("window.sameLoad = true");
      browser.find(".decide").click();
      assertThat(browser.find("#prompt select").getDomProperty("value")).isEmpty();
      browser
          .find("#prompt select")
          .sendKeys("Forgive", Keys.TAB, "The handout was unclear.", Keys.ENTER);
      browser.await("dialog .outcome", "Saved. 2 students: 2 scores changed, 2 left to review.");
      browser.find("body > .review-bar [value='1/2']").click();
      assertThat(browser.find(".queue").getText()).endsWith("2 of 2 students left");
      browser.find("h1").click();

      // While another reviewer's save holds the results, the keys go on working.
      Closeable busy = ResultsFolder.existing(results.folder()).claim();
      try (busy) {
        browser.press(
            "njc", "Unclear.", Keys.TAB, "1,0", Keys.TAB, "s", Keys.ENTER, Keys.ESCAPE, "fp", NOTE);
      }
      browser.await("dialog .outcome", "s1: 12 \u2192 14.");
      browser.press(" too", Keys.ENTER, Keys.ESCAPE, "n1f");
      browser.await("dialog .queue", "Nobody left to review");
      browser.await("dialog .outcome", "s2: 12 \u2192 14.");
      browser.find("#shown .change").click();
      browser.press(Keys.END, " Why?");
      assertThat(browser.find(".for-all").getText()).contains("all 2 students");
      browser.find(".for-all").click();
      browser.await("#shown .said", "Unclear. Why?");
      assertThat(browser.evaluate("window.sameLoad")).isEqualTo("true");

      // An undo that a hand edit has overtaken makes way for the one before it.
      course.write(
          "results/overrides.yaml",
          course.read("results/overrides.yaml").replace(" too", " as well"));
      browser.find("dialog .undo").click();
      browser.await("dialog .outcome", "Not undone");
      browser.await("dialog .undo", "Undo the full marks for s2");

      browser
          .find("#shown [name=choice]")
          .sendKeys("Set", Keys.TAB, "6", Keys.TAB, " Agreed.", Keys.ESCAPE);
      browser.evaluate(
          "AbortSignal.timeout = (real => () => real(300))(AbortSignal.timeout.bind(AbortSignal))");
      signal("STOP");
      try {
        browser.press("c", "Typed while it hung.", Keys.ENTER);
        browser.await("dialog .failure", "(Typed while it hung.) may not be saved");
      } finally {
        signal("KILL");
      }
      servers.get(0).waitFor();
      browser.open(URI.create(serve() + "#student=s2"));
      browser.find("dialog .again").click();
      browser.await("dialog .outcome", "Saved. s2: still 14");
      browser.find("#shown .decision button").click();
      browser.await("#shown .saved-by", "by first assistant at");
      browser.await("dialog .outcome", "s2: 14 \u2192 6.");
      browser.open(URI.create(browser.evaluate("location.href").replace("s2", "s1")));
      browser.await("#shown h2", "s1");
      browser.find("#shown .marks input").sendKeys("0,5", Keys.ESCAPE);
      browser.press("f");
      browser.await("dialog .outcome", "s1: 14 \u2192 12.5");
      assertThat(browser.find("#shown [name=note]").getDomProperty("value"))
          .isEqualTo(NOTE + " as well");
      assertThat(browser.texts("#bold, .failure")).isEmpty();
    }
    assertThat(results.column("score").values()).containsExactly("12.5", "6", "10", "10");
    assertThat(results.feedback("s1"))
        .contains(", line 1:", "Unclear. Why?")
        .doesNotContain("bold");
    assertThat(results.feedback("s2"))
        .contains("The handout was unclear. Agreed.", "Typed while it hung.");
  }

  private void signal(String name) {
    Execution.of(folder, Map.of(), "sh", "-c", "kill -" + name + " " + servers.get(0).pid())
        .expect(0);
  }

  private URI serve() throws IOException {
    Process server =
        new ProcessBuilder(
                Project.LAUNCHER.toString(), "review", "--no-open", "--as", "first assistant")
            .directory(folder.toFile())
            .start();
    servers.add(server);
    return URI.create(server.inputReader(UTF_8).readLine());
  }
}
