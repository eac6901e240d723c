package nqgrade.rubric;

import java.util.List;
import java.util.Optional;
import nqgrade.checks.Check;
import nqgrade.files.YamlValue;
import nqgrade.text.Words;

/** Picks JUnit checks by a {@code tag}, or by a {@code test}: a class, or a class and a method. */
public final class CheckSelector {
  private final YamlValue place;
  private final String wanted;
  private final boolean byTag;

  private CheckSelector(YamlValue place) {
    this.place = place;
    this.wanted = place.text();
    this.byTag = place.key().equals("tag");
  }

  static Optional<CheckSelector> read(YamlValue owner) {
    if (owner.find("tag").isPresent() && owner.find("test").isPresent()) {
      throw owner.error("give a `tag` or a `test`, not both");
    }
    return owner.find("tag").or(() -> owner.find("test")).map(CheckSelector::new);
  }

  public boolean picks(Check check) {
    return names(check).contains(wanted);
  }

  /** Refuses a selector that picks nothing, which every submission would pass. */
  public void requireAny(List<Check> checks) {
    if (checks.stream().noneMatch(this::picks)) {
      throw place.error(
          Words.unknown(
              place.key(),
              wanted,
              checks.stream().flatMap(check -> names(check).stream()).distinct().toList()));
    }
  }

  private List<String> names(Check check) {
    if (byTag) {
      return check.tags();
    }
    String method = check.id().replaceFirst("\\[.*", "");
    return List.of(method.replaceFirst("\\.[^.]*$", ""), method, check.id());
  }
}
