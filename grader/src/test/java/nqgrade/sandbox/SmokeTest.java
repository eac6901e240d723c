package nqgrade.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import nqgrade.files.Scratch;
import org.junit.jupiter.api.Test;

class SmokeTest {
  @Test
  void runsACommand() throws IOException {
    try (Scratch scratch = Scratch.create();
        Sandbox sandbox = Sandboxes.open(Isolation.NONE, List.of(), scratch);
        Workspace workspace = sandbox.open(Limits.DEFAULT)) {
      workspace.write(
          "A.java", "class A { public static void main(String[] a) { System.out.print(1); } }");
      Outcome outcome =
          workspace.run(
              Launch.of(
                  List.of("sh", "-c", "javac A.java && java A; exit 3"), Duration.ofSeconds(60)));
      assertThat(outcome.stdout() + outcome.stderr() + outcome.exitStatus()).isEqualTo("13");
      assertThat(workspace.files()).containsExactly("A.class", "A.java");
      assertThat(workspace.run(Launch.of(List.of("sleep", "9"), Duration.ofMillis(300))).ending())
          .isEqualTo(Outcome.Ending.TIMED_OUT);
    }
  }
}
