package nqgrade.grading.assessment;

import java.util.List;
import java.util.Set;
import nqgrade.base.finding.Finding;

/**
 * The parts of a student's feedback that tell something of the hidden tests.
 *
 * @param tiers the names of the tiers or parts that rest on one
 */
public record HiddenVerdicts(Set<String> tiers, List<Finding> findings) {}
