package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nqgrade.base.text.ShellCommand;
import nqgrade.cli.InProcess;
import nqgrade.sandbox.host.FileModes;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.ScriptClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What Macs and Windows do to the built command, as far as Linux can imitate it. */
class LaptopIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          echo 'java version "1.8.0_402"' >&2              | Java 1.8.0_402 is too old
          echo 'openjdk version "11" 2018-09-25' >&2       | Java 11 is too old
          echo 'Unable to locate a Java Runtime.'; exit 1  | finds no Java to start
          """)
  void aStubJavaWithoutANewJdkBehindItGetsInstallAdvice(String script, String fault)
      throws IOException {
    assertThat(nqgrade(withStub("java", script), "check").expect(3).err())
        .contains(fault, "install a JDK")
        .hasLineCount(1);
  }

  @Test
  void aStubJavaWithANewJdkBehindItWorks() throws IOException {
    String script = "exec '" + System.getProperty("java.home") + "/bin/java' \"$@\"";
    assertThat(nqgrade(withStub("java", script), "--version").expect(0).out())
        .startsWith("nqgrade ");
  }

  @Test
  void aStubMakeIsTheMachinesFault() throws IOException {
    new ScriptClass(folder).addAt("work", ScriptClass.RIGHT);
    Map<String, String> stub = withStub("make", "echo 'No developer tools were found' >&2; exit 1");
    Execution check = nqgrade(stub, "check", "work", "--rubric", "rubric.yaml").expect(3);
    assertThat(check.out()).isEmpty();
    assertThat(check.err()).contains("`make` does not work", "No developer tools", "install make");
    assertThat(nqgrade(stub, "doctor").expect(1).out())
        .containsPattern("FAIL +make .* does not work\n +To get it");
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"})
  void aCollectorOfTheUsersChoiceDoesNotStopTheLauncher(String variable) {
    assertThat(nqgrade(Map.of(variable, "-XX:+UseG1GC"), "--version").expect(0).out())
        .startsWith("nqgrade ");
  }

  @Test
  void aKitRunsAfterGitOnWindowsEvenIfItsAttributesWereLost() {
    InProcess.nqgrade(folder, "kit", "--for", "students", "--out", "kit.zip").expect(0);
    Execution.of(folder, Map.of(), "unzip", "-q", "kit.zip", "-d", "kit").expect(0);
    // The jar is large, and git leaves it alone in any case.
    Project.write(folder.resolve("kit/.gitignore"), "*.jar\n");
    Project.commitAll(folder.resolve("kit"));
    Project.git(folder, "clone", "--quiet", "--config", "core.autocrlf=true", "kit", "windows");
    Path clone = folder.resolve("windows");
    for (String name : List.of("check", "checker/nqgrade", "test-input.txt")) {
      assertThat(clone.resolve(name)).hasSameBinaryContentAs(folder.resolve("kit").resolve(name));
      Path original = folder.resolve("kit").resolve(name);
      Project.write(original, Project.read(original).replace("\n", "\r\n"));
    }
    Execution help =
        Execution.of(folder, Map.of("NQGRADE_TUNING", "off"), "sh", "kit/check", "--help");
    assertThat(help.expect(0).out()).contains("Check your work");
    assertThat(help.err()).isEmpty();
  }

  @Test
  void aMacIsGivenTheManualsCommandsForAContainer() {
    new ScriptClass(folder).add("s1", ScriptClass.RIGHT);
    Map<String, String> mac =
        Map.of("JAVA_TOOL_OPTIONS", "-Dos.name='Mac OS X'", "NQGRADE_TUNING", "off");
    Path home = Project.LAUNCHER.getParent();
    assertThat(nqgrade(mac, "grade", "class", "--rubric", "rubric.yaml").expect(2).err())
        .contains("docker build -t nqgrade " + ShellCommand.quoted(home.toString()) + "\n")
        .containsIgnoringWhitespaces(Project.example("docs/how-to/mac.md", "docker run"));
    String dockerfile = Project.read(home.resolve("Dockerfile"));
    assertThat(dockerfile).contains("ARG PROGRAM=.\n");
    assertThat(dockerfile.split("\\s"))
        .filteredOn(word -> word.startsWith("$PROGRAM/"))
        .isNotEmpty()
        .allSatisfy(copied -> assertThat(home.resolve(copied.replace("$PROGRAM/", ""))).exists());
  }

  @Test
  void theContainerDoesNotGuessTheTimeZone() {
    Path entry = Project.LAUNCHER.resolveSibling("container-entry");
    assertThat(Execution.of(Path.of("/"), Map.of("TZ", ""), "sh", entry).expect(2).err())
        .contains("-e TZ=America/Los_Angeles");
  }

  private Map<String, String> withStub(String program, String script) throws IOException {
    Path stub = folder.resolve("usr/bin/" + program);
    Project.write(stub, "#!/bin/sh\n" + script + "\n");
    FileModes.set(stub, "rwxr-xr-x");
    return Map.of(
        "PATH",
        stub.getParent() + ":" + System.getenv("PATH"),
        "JAVA_HOME",
        "",
        "NQGRADE_TUNING",
        "off");
  }

  private Execution nqgrade(Map<String, String> variables, String... arguments) {
    return Execution.of(
        folder,
        variables,
        Stream.concat(Stream.of(Project.LAUNCHER), Stream.of(arguments)).toArray());
  }

  @Test
  void gradeShowsWhatTheWorkWouldScoreWithTheRightNames() {
    ScriptClass course =
        new ScriptClass(folder)
            .editRubric("sh run", "cat main.py && sh run")
            .add("variable", ScriptClass.UP_TO_4)
            .write("class/variable/Makefile", "NAME = Run\nrun:\n\tcp $(NAME).sh run\n")
            .write("class/variable/main.py", "")
            .add("command", ScriptClass.RIGHT)
            .write("class/command/Main.py", "");
    course.gradeInProcess().expect(0);
    assertThat(course.results().column("score").values()).containsOnly("0");
    assertThat(course.results().column("would_score"))
        .containsEntry("variable", "7")
        .containsEntry("command", "10");
    assertThat(course.results().codes("variable")).contains("file-name-case");
    assertThat(course.results().feedback("command"))
        .contains("Grading asks for `main.py`, but the file is named `Main.py`");
  }
}
