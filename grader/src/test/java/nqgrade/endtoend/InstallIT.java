package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nqgrade.ManualTest;
import nqgrade.base.files.Trees;
import nqgrade.sandbox.host.Host;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.Results;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The program away from the checkout, in a path with spaces, and for an ordinary user. */
class InstallIT {
  private static final String IN_BASH =
"""
source "$0"; COMP_LINE="nqgrade $1"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_complete_nqgrade; echo "${COMPREPLY[@]}"
""";

  /** Types a command line with tabs in it into an interactive zsh, which ends by itself. */
  private static final String IN_ZSH =
"""
zmodload zsh/zpty
      zpty -b shell TMOUT=10 zsh -fi
      zpty -w shell 'fpath=($COMPLETIONS $fpath); autoload compinit; compinit -u -D; nqgrade() { echo typed: "$@"; }'
      zpty -w shell $'nqgrade exp\\t--to moo\\t--inc\\t'
      for try in {1..50}; do
        while zpty -rt shell chunk; do seen+=$chunk; done
        [[ $seen == *'typed: export'* ]] && break
        sleep 0.2
      done
      zpty -d shell
      print -r -- $seen
""";

  @TempDir Path folder;

  @Test
  void theArchiveGradesBothAssignmentsForAnOrdinaryUser() throws IOException {
    String archive =
        Execution.of(Project.ROOT, Map.of(), "make", "-s", "dist")
            .expect(0)
            .out()
            .strip()
            .replace("Wrote ", "");
    Path home = Files.createDirectory(folder.resolve("a home"));
    Execution.of(
            home, Map.of(), "tar", "-xzf", Project.ROOT.resolve(archive), "--strip-components=1")
        .expect(0);
    assertThat(Trees.files(home)).contains("completion.bash", "docs/students.md", "README.md");
    assertThat(Project.read(home.resolve("README.md")))
        .doesNotContain("make grade", "make install");
    ManualTest.assertLinksLead(ManualTest.pagesIn(home));
    Trees.copy(home.resolve("assignments/hw1/reference-solution"), home.resolve("hw1 class/model"));
    Trees.copy(
        home.resolve("assignments/hw7/reference/hw7.java"),
        home.resolve("hw7 class/onestudent_123_456_hw7-1.java"));
    List<String> user = new ArrayList<>();
    if (System.getProperty("user.name").equals("root")) {
      Execution.of(folder, Map.of(), "chown", "-R", "65534:65534", folder).expect(0);
      user.addAll(List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"));
    }
    String script =
        """
        ./nqgrade grade 'hw1 class' --out one --isolation $0
        ./nqgrade grade 'hw7 class' --out seven --isolation $0 --rubric hw7
        printf 'Student,ID,SIS Login ID,Section,HW7 (9)\\nStudent One,123,s1,A,\\n' > sheet.csv
        ./nqgrade export seven --to canvas --sheet sheet.csv --out upload.csv
        """;
    user.addAll(List.of("sh", "-ec", script, Project.canIsolate("bubblewrap") ? "auto" : "none"));
    Execution.of(home, Map.of("HOME", home.toString(), "NQGRADE_TUNING", "off"), user.toArray())
        .expect(0);
    assertThat(new Results(home.resolve("one")).grade("model")).isEqualTo("10 graded");
    assertThat(new Results(home.resolve("seven")).grade("123")).isEqualTo("30 graded");
    assertThat(Project.read(home.resolve("upload.csv"))).endsWith("A,30\n");
  }

  @Test
  void theInstalledCommandFindsItsAssignmentsAndCompletes() {
    Path prefix = folder.resolve("my prefix");
    Execution.of(Project.ROOT, Map.of(), "make", "install", "PREFIX=" + prefix).expect(0);
    Path command = prefix.resolve("bin/nqgrade");
    assertThat(Execution.of(folder, Map.of(), command, "--version").expect(0).out())
        .matches("nqgrade \\d+\\.\\d+\\.\\d+\n");
    Execution.of(
            folder,
            Map.of(),
            command,
            "kit",
            "--for",
            "students",
            "--rubric",
            "hw4",
            "--out",
            "kit.zip")
        .expect(0);
    Map<String, String> completions =
        Map.of(
            "grade --fo",
            "--forgive",
            "export --to moo",
            "moodle",
            "check --rubric count",
            "count-solutions",
            "kit --for grade",
            "gradescope");
    for (Map.Entry<String, String> typed : completions.entrySet()) {
      assertThat(
              Execution.of(
                      folder,
                      Map.of(),
                      "bash",
                      "-c",
                      IN_BASH,
                      prefix.resolve("share/bash-completion/completions/nqgrade"),
                      typed.getKey())
                  .out())
          .isEqualTo(typed.getValue() + "\n");
    }
    if (Host.find("zsh").isPresent()) {
      assertThat(
              Execution.of(
                      folder,
                      Map.of("COMPLETIONS", prefix + "/share/zsh/site-functions"),
                      "zsh",
                      "-fc",
                      IN_ZSH)
                  .expect(0)
                  .out())
          .contains("typed: export --to moodle --include-unreviewed");
    }
  }

  @Test
  void aMissingJavaGetsOneLineSayingWhatToInstall() {
    Map<String, String> none = Map.of("JAVA_HOME", folder.toString());
    assertThat(Execution.of(folder, none, Project.LAUNCHER, "check").expect(3).err())
        .contains("install a JDK")
        .hasLineCount(1);
    assertThat(
            Execution.of(folder, none, Project.ROOT.resolve("scripts/require-tools"))
                .expect(1)
                .err())
        .contains("install JDK 17")
        .hasLineCount(1);
  }
}
