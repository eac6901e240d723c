package nqgrade.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import nqgrade.base.files.Digest;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.intake.platform.RawSubmission;
import nqgrade.intake.tree.FileNames;

/**
 * Gives each student an id that is safe as a file's name, and that differs from every other id by
 * more than letter case.
 */
final class SubmissionIds {
  private static final Pattern UNSAFE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\u202A-\u202E\u2066-\u2069/\\\\:*?\"<>|]|^\\.");
  private static final int LONGEST_BYTES = 180;

  private SubmissionIds() {}

  static String safe(String name) {
    String id =
        UNSAFE.matcher(Normalizer.normalize(name, Normalizer.Form.NFC).strip()).replaceAll("_");
    if (id.getBytes(UTF_8).length > LONGEST_BYTES) {
      return id.substring(0, id.offsetByCodePoints(0, 40)) + suffix(name);
    }
    return id.isEmpty() ? "_" : id;
  }

  /**
   * The submissions by id. Of those that would share one, the first keeps it and all are in doubt.
   */
  static List<RawSubmission> assign(List<RawSubmission> rawSubmissions, List<Warning> warnings) {
    Map<String, List<RawSubmission>> groups = new TreeMap<>();
    for (RawSubmission raw : rawSubmissions) {
      String id = safe(raw.id());
      groups.computeIfAbsent(folded(id), key -> new ArrayList<>()).add(raw.withId(id));
    }
    Set<String> taken = new HashSet<>(groups.keySet());
    List<RawSubmission> assigned = new ArrayList<>();
    for (List<RawSubmission> group : groups.values()) {
      if (group.size() == 1) {
        assigned.add(group.get(0));
        continue;
      }
      List<String> told = new ArrayList<>();
      for (RawSubmission raw : group) {
        String id = raw.id();
        while (!told.isEmpty() && !taken.add(folded(id))) {
          id = raw.id() + suffix(id + raw.receipt().origin());
        }
        told.add(FileNames.shown(raw.receipt().origin()) + " as " + FileNames.shown(id));
        assigned.add(
            raw.withId(id)
                .withDoubt(
                    Finding.of(
                        FindingCode.SAME_ID,
                        "Another submission came under the same id, so it is not certain whose work"
                            + " this is, or which was meant.")));
      }
      warnings.add(new Warning("several submissions have the same id; grading " + Words.and(told)));
    }
    assigned.sort(Comparator.comparing(RawSubmission::id));
    return assigned;
  }

  private static String folded(String id) {
    return id.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }

  private static String suffix(String text) {
    return "~" + new Digest().add(text).hex().substring(0, 6);
  }
}
