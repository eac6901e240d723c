package school;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class ScoresTest {
  @Nested
  class Best {
    @Test
    void ofTheClass() throws Exception {
      assertEquals(90, Scores.best(Path.of("scores.csv")));
    }

    @Nested
    class WithoutScores {
      @Test
      void isZero() throws Exception {
        assertEquals(0, Scores.best(Path.of(getClass().getResource("/no-scores.csv").toURI())));
      }
    }
  }
}
