package nqgrade.rubric;

import nqgrade.source.SourceRule;
import org.jspecify.annotations.Nullable;

/**
 * Something asked of a submission besides right answers. With neither test below, it is one of the
 * two that the example run decides.
 *
 * @param onSources the test, for a rule that the submission's files decide
 * @param onChecks the checks that must pass, for a rule that JUnit checks decide
 */
public record Rule(
    String name,
    Consequence consequence,
    @Nullable SourceRule onSources,
    @Nullable CheckSelector onChecks) {
  public static final String FILES = "files";
  public static final String EXAMPLE = "example";
  public static final String FORMAT = "format";

  Rule asNote() {
    return new Rule(name, Consequence.NOTE, onSources, onChecks);
  }
}
