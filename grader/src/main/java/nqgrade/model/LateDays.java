package nqgrade.model;

/**
 * What one student has spent of a term's late days on one assignment.
 *
 * @param left after this assignment and those that were due before it
 * @param allowance 0 if the term has no late days
 */
public record LateDays(int used, int left, int allowance) {
  public static final LateDays NONE = new LateDays(0, 0, 0);
}
