package nqgrade.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.files.Scratch;
import nqgrade.files.Trees;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HostFailureTest extends Rig {
  @Test
  void aSandboxThatDoesNotStartIsNotTheSubmissionsFailure() throws IOException {
    open(Setting.BUBBLEWRAP);
    workspace.share(Files.createFile(folder.resolve("shared.jar")));
    try (Stream<Path> copies = Files.walk(scratch.root())) {
      Trees.delete(copies.filter(one -> one.endsWith("shared.jar")).toList().get(0).getParent());
    }
    assertThatThrownBy(() -> sh("true"))
        .isInstanceOf(IOException.class)
        .hasMessageStartingWith("the sandbox did not start: bwrap:");
  }

  @ParameterizedTest
  @MethodSource(Setting.ISOLATED)
  void aJdkThatCannotRunInsideIsNamed(Setting setting) throws IOException {
    open(setting);
    Jdk empty = new Jdk(Modes.passage(folder.resolve("jdk")), 17, "17");
    Sandbox broken =
        new Sandboxes(empty, Optional.empty(), List.of(), scratch).open(sandbox.isolation());
    assertThatThrownBy(() -> broken.open(SMALL))
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll("the JDK in " + empty.home(), "use the system's own JDK");
  }

  @Test
  void aFullHostDiskIsAnErrorEvenWhenTheProgramHidesIt() throws IOException {
    open(Setting.BUBBLEWRAP);
    workspace = sandbox.open(new Limits(128 * MB, 1024 * MB, 200, 64 * MB, MB));
    // The file has no name, so that the outer sandbox does not end the launch for it.
    Object[] java = OrdinaryUserTest.java(workspace, Filler.class).toArray();
    assertThat(sh("exec 7>/tmp/out; rm /tmp/out; exec \"$@\"", java).stdout())
        .contains("is full; free some");
  }

  @Test
  void aRefusalThatNoLimitOfOursExplainsIsTheMachines() throws IOException {
    open(Setting.NONE);
    workspace = sandbox.open(new Limits(128 * MB, 256 * MB, 1_000_000, MB, MB));
    assertThatThrownBy(() -> sh("echo 'sh: Cannot fork' >&2; exit 2"))
        .hasMessageContaining("raise the machine's limit on processes");
    assertThatThrownBy(() -> sh("echo 'A.class: No space left on device' >&2; exit 1"))
        .hasMessageContaining("free some space");
  }

  /** Grades inside a sandbox, whose small file system stands in for the host's disk. */
  static final class Filler {
    public static void main(String[] args) {
      try (Scratch scratch = Scratch.create()) {
        Sandboxes.open(Isolation.NONE, List.of(), scratch)
            .open(Limits.DEFAULT)
            .run(
                Launch.of(
                    Spawn.shell(
                        "head -c 30000000 /dev/zero >/proc/"
                            + ProcessHandle.current().pid()
                            + "/fd/7; true"),
                    AMPLE));
      } catch (IOException e) {
        System.out.println(e.getMessage());
      }
    }
  }
}
