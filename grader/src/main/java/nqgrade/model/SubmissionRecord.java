package nqgrade.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one submission.
 *
 * @param content a digest of its files
 * @param result null when nothing could be run: see {@code error}, or the receipt's doubts
 * @param error the host's failure that stopped its grading, or null
 * @param otherAttempts the records of the student's other hand-ins, if the rubric grades them all
 */
public record SubmissionRecord(
    String id,
    String name,
    Receipt receipt,
    String content,
    @JsonProperty("inspection") RuleFindings ruleFindings,
    @JsonProperty("trial") @Nullable SubmissionResult result,
    @Nullable String error,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<SubmissionRecord> otherAttempts) {
  /** A stored record may lack the other attempts. */
  public SubmissionRecord {
    otherAttempts = Objects.requireNonNullElse(otherAttempts, List.of());
  }

  /** The record of a student's only hand-in that is graded. */
  public SubmissionRecord(
      String id,
      String name,
      Receipt receipt,
      String content,
      RuleFindings ruleFindings,
      @Nullable SubmissionResult result,
      @Nullable String error) {
    this(id, name, receipt, content, ruleFindings, result, error, List.of());
  }

  /** This hand-in and the others, each alone, from the first to the latest. */
  public List<SubmissionRecord> attempts() {
    return Stream.concat(Stream.of(among(List.of())), otherAttempts.stream())
        .sorted(Comparator.comparingInt(attempt -> attempt.receipt.attempt()))
        .toList();
  }

  /** This hand-in, with the rest of these as its student's others. */
  public SubmissionRecord among(List<SubmissionRecord> all) {
    return new SubmissionRecord(
        id,
        name,
        receipt,
        content,
        ruleFindings,
        result,
        error,
        all.stream().filter(other -> other.receipt.attempt() != receipt.attempt()).toList());
  }

  /** The record of a submission of which only its origin and its files are known. */
  public static SubmissionRecord fetched(String id, String name, Receipt receipt, String content) {
    return new SubmissionRecord(id, name, receipt, content, RuleFindings.NONE, null, null);
  }

  public SubmissionRecord failed(String cause) {
    return new SubmissionRecord(id, name, receipt, "", RuleFindings.NONE, null, cause);
  }

  public SubmissionRecord tested(RuleFindings findings, SubmissionResult outcome) {
    return new SubmissionRecord(id, name, receipt, content, findings, outcome, null);
  }

  /** How its program did, if one was run. */
  public TestResults testResults() {
    return result == null ? TestResults.NONE : result.testResults();
  }

  /** This record with one more reason for the instructor to look. */
  public SubmissionRecord doubting(Finding doubt) {
    List<Finding> doubts =
        Stream.concat(receipt.doubts().stream(), Stream.of(doubt)).distinct().toList();
    return with(receipt.with(receipt.submitted(), doubts));
  }

  /** This record with another time of hand-in. */
  public SubmissionRecord stamped(Receipt.Stamp stamp) {
    return with(receipt.with(stamp, receipt.doubts()));
  }

  public SubmissionRecord with(Receipt other) {
    return new SubmissionRecord(
        id, name, other, content, ruleFindings, result, error, otherAttempts);
  }
}
