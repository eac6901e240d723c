package nqgrade.diagnosis;

import java.io.IOException;
import java.util.List;
import nqgrade.program.Attempt;
import nqgrade.program.Excerpt;

/** What a program printed on the screen. */
final class Printed {
  private static final int MOST_LINES = 6;

  private Printed() {}

  static String by(Attempt attempt) {
    return attempt.outcome().stderr() + attempt.outcome().stdout();
  }

  static List<String> evidence(Attempt attempt) {
    return evidence(by(attempt));
  }

  static List<String> evidence(String printed) {
    return Excerpt.of(printed, MOST_LINES).stream().map(line -> "it printed: " + line).toList();
  }

  /** Whether a right answer to each instance stands, in order, among the lines that it printed. */
  static boolean holdsAnswers(Attempt attempt, Prober prober) throws IOException {
    int answered = 0;
    for (String line : attempt.outcome().stdout().lines().toList()) {
      if (answered < attempt.instances().size()
          && prober.answers(attempt.instances().get(answered), line)) {
        answered++;
      }
    }
    return answered == attempt.instances().size();
  }
}
