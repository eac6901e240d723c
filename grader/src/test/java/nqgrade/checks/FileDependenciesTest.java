package nqgrade.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FileDependenciesTest {
  @Test
  void whatOnlyAnUnwantedSourceNeedsGoesWithIt() {
    FileDependencies files =
        new FileDependencies(
            Map.of(
                "Open.java", "Shared.read(\"data/open.txt\"); // Unlike Secret.",
                "Secret.java", "Shared.read(\"data/more/case\" + n); Oracle.solve();",
                "Oracle.java", "read(\"answers.txt\")",
                "Shared.java", ""),
            Set.of("data/open.txt", "data/more/case1.txt", "answers.txt", "Secret.java~", "notes"));

    assertThat(files.without(Set.of("Secret.java"), Set.of("Open.java")))
        .containsExactlyInAnyOrder("Open.java", "Shared.java", "data/open.txt", "notes");
  }
}
