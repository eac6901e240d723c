package nqgrade.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import org.jspecify.annotations.Nullable;

/**
 * Where a submission came from, and when.
 *
 * @param origin its folder or archive, relative to what the instructor gave
 * @param commit the commit that was graded, or HEAD for a working tree
 * @param committedAt that commit's own date, which the student controls
 * @param submitted a time that the platform or the hand-in form gave
 * @param markedLate whether the platform flagged it as late without giving a time
 * @param doubts why an instructor must look: it cannot be read, or which work is meant is unclear
 * @param notes what was left out or put right on the way in; scoring may ask for a review on one
 * @param folder the name of the folder that the work lay in, such as "HW1"; for the top of an
 *     archive, the archive's name without its extension; empty when unknown
 * @param replaced only in an earlier release's record: the time that it came with, where that
 *     release stored the times file's instead
 * @param resubmission null for a student's first hand-in
 * @param group the name of the student's group, if the hand-in form gives one
 */
public record Receipt(
    String origin,
    @Nullable String commit,
    @Nullable OffsetDateTime committedAt,
    @Nullable Stamp submitted,
    boolean markedLate,
    List<Finding> doubts,
    List<Finding> notes,
    String folder,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Stamp replaced,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Resubmission resubmission,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String group) {

  /** A stored record may lack the folder. */
  public Receipt {
    folder = Objects.requireNonNullElse(folder, "");
  }

  /** What is known before the work has been found. */
  public Receipt(
      String origin,
      @Nullable String commit,
      @Nullable OffsetDateTime committedAt,
      @Nullable Stamp submitted,
      boolean markedLate,
      List<Finding> doubts,
      List<Finding> notes) {
    this(origin, commit, committedAt, submitted, markedLate, doubts, notes, "", null, null, null);
  }

  /**
   * A time and who vouches for it, such as "Gradescope" or "the hand-in form".
   *
   * @param dayOnly whether only the date is known, so that the time is the end of that day
   * @param due this student's due date on the platform, with any extension granted there
   * @param reportedLateness how late the source itself says that it was, cut down to two units such
   *     as days and hours; zero for on time
   * @param dueDateOff whether the platform's due date is turned off for this student
   */
  public record Stamp(
      OffsetDateTime time,
      String source,
      boolean dayOnly,
      @Nullable OffsetDateTime due,
      @Nullable Duration reportedLateness,
      @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean dueDateOff) {
    public Stamp(
        OffsetDateTime time,
        String source,
        boolean dayOnly,
        @Nullable OffsetDateTime due,
        @Nullable Duration reportedLateness) {
      this(time, source, dayOnly, due, reportedLateness, false);
    }

    public Stamp(OffsetDateTime time, String source, boolean dayOnly) {
      this(time, source, dayOnly, null, null);
    }

    public Stamp(OffsetDateTime time, String source) {
      this(time, source, false);
    }

    public Stamp withDue(@Nullable OffsetDateTime date) {
      return new Stamp(time, source, dayOnly, date, reportedLateness);
    }

    public Stamp withDueDateOff() {
      return new Stamp(time, source, dayOnly, null, reportedLateness, true);
    }
  }

  /**
   * Where a hand-in stands among its student's.
   *
   * @param attempt its number, from 2
   * @param first the time of the first, if that is known
   */
  public record Resubmission(int attempt, @Nullable Stamp first) {}

  /** Which of its student's hand-ins this is, from 1. */
  public int attempt() {
    return resubmission == null ? 1 : resubmission.attempt();
  }

  public Receipt as(Resubmission later) {
    return new Receipt(
        origin,
        commit,
        committedAt,
        submitted,
        markedLate,
        doubts,
        notes,
        folder,
        replaced,
        later,
        group);
  }

  /** The note with this code, if there is one. */
  public Optional<Finding> note(FindingCode code) {
    return notes.stream().filter(note -> note.code() == code).findFirst();
  }

  public Receipt with(@Nullable Stamp stamp, List<Finding> allDoubts) {
    return new Receipt(
        origin,
        commit,
        committedAt,
        stamp,
        markedLate,
        allDoubts,
        notes,
        folder,
        null,
        resubmission,
        group);
  }

  /** A receipt that says nothing but the origin. */
  public static Receipt from(String origin) {
    return new Receipt(origin, null, null, null, false, List.of(), List.of());
  }
}
