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
import nqgrade.files.Digest;
import nqgrade.finding.Finding;
import nqgrade.text.Words;

/** Gives each student an id that can be a file's name, and that no one else has in any case. */
final class Ids {
  private static final Pattern UNSAFE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\u202A-\u202E\u2066-\u2069/\\\\:*?\"<>|]|^\\.");
  private static final int LONGEST_BYTES = 180;

  private Ids() {}

  static String safe(String name) {
    String id =
        UNSAFE.matcher(Normalizer.normalize(name, Normalizer.Form.NFC).strip()).replaceAll("_");
    if (id.getBytes(UTF_8).length > LONGEST_BYTES) {
      return id.substring(0, id.offsetByCodePoints(0, 40)) + suffix(name);
    }
    return id.isEmpty() ? "_" : id;
  }

  /** The parcels by id. Of those that would share one, the first keeps it and all are in doubt. */
  static List<Parcel> assign(List<Parcel> parcels, List<String> warnings) {
    Map<String, List<Parcel>> groups = new TreeMap<>();
    for (Parcel parcel : parcels) {
      String id = safe(parcel.id());
      groups.computeIfAbsent(folded(id), key -> new ArrayList<>()).add(parcel.withId(id));
    }
    Set<String> taken = new HashSet<>(groups.keySet());
    List<Parcel> assigned = new ArrayList<>();
    for (List<Parcel> group : groups.values()) {
      if (group.size() == 1) {
        assigned.add(group.get(0));
        continue;
      }
      List<String> told = new ArrayList<>();
      for (Parcel parcel : group) {
        String id = parcel.id();
        while (!told.isEmpty() && !taken.add(folded(id))) {
          id = parcel.id() + suffix(id + parcel.receipt().origin());
        }
        told.add(FileNames.shown(parcel.receipt().origin()) + " as " + FileNames.shown(id));
        assigned.add(
            parcel
                .withId(id)
                .withDoubt(
                    Finding.of(
                        "same-id",
                        "Another submission came under the same id, so it is not certain whose work"
                            + " this is, or which was meant.")));
      }
      warnings.add("several submissions have the same id; grading " + Words.and(told));
    }
    assigned.sort(Comparator.comparing(Parcel::id));
    return assigned;
  }

  private static String folded(String id) {
    return id.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }

  private static String suffix(String text) {
    return "~" + new Digest().add(text).hex().substring(0, 6);
  }
}
