package school;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class Scores {
  static int best(Path file) throws IOException {
    int best = 0;
    for (String line : Files.readAllLines(file)) {
      best = Math.max(best, Integer.parseInt(line.split(",")[1]));
    }
    return best;
  }
}
