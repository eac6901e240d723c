package school;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("secret")
class LargeScoresTest {
  @Test
  void mayExceedAHundred() throws Exception {
    assertEquals(4711, Scores.best(Path.of(getClass().getResource("/secret-scores.csv").toURI())));
  }
}
