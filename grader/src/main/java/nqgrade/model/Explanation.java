package nqgrade.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;

/**
 * The findings on how a program did.
 *
 * @param findings why points were lost
 * @param notes what cost nothing
 * @param staffFindings what students must not see; a stored record may lack them
 */
public record Explanation(
    List<Finding> findings,
    List<Finding> notes,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Finding> staffFindings) {
  public static final Explanation NONE = new Explanation(List.of(), List.of(), List.of());

  public Explanation {
    staffFindings = Objects.requireNonNullElse(staffFindings, List.of());
  }

  Explanation withFindings(List<Finding> more) {
    return new Explanation(
        Stream.concat(findings.stream(), more.stream()).toList(), notes, staffFindings);
  }

  Explanation withNote(Finding note) {
    return new Explanation(
        findings, Stream.concat(notes.stream(), Stream.of(note)).toList(), staffFindings);
  }
}
