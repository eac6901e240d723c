package nqgrade.scoring;

/**
 * A reason for the instructor to look at a grade.
 *
 * @param flag what settles it for the whole class, or empty
 * @param override the line in overrides.yaml that settles it for this student
 */
public record Review(String reason, String flag, String override) {
  static final String ACCEPT = "accept: true";

  static Review of(String reason) {
    return new Review(reason, "", ACCEPT);
  }
}
