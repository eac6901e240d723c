package nqgrade.results.course;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.sheet.MoodleWorksheet;
import nqgrade.base.sheet.Roster;
import nqgrade.base.sheet.SheetRow;
import nqgrade.base.sheet.TimesFile;
import nqgrade.base.text.Warning;
import nqgrade.intake.tree.FileNames;
import nqgrade.model.Receipt;
import nqgrade.model.SubmissionRecord;
import org.jspecify.annotations.Nullable;

/**
 * What the times file and a Moodle worksheet say of each hand-in. It is added at every scoring and
 * is never stored, so either file can change without anything being fetched or run.
 */
final class HandInTimes {
  private static final String WORKSHEET = "Moodle's worksheet";
  private static final String TIMES_FILE = "the course's list of hand-in times";

  private final RosterMatch rosterMatch;
  private final Optional<Roster> roster;
  private final Optional<MoodleWorksheet> worksheet;
  private final ZoneId zone;
  private final Map<String, TimesFile.Entry> listed = new HashMap<>();
  private final List<Warning> warnings = new ArrayList<>();

  HandInTimes(GradingSettings settings, RosterMatch rosterMatch) {
    this.rosterMatch = rosterMatch;
    roster = settings.roster();
    worksheet = roster.flatMap(Roster::worksheet);
    zone = settings.rubric().late().zone();
    if (worksheet.filter(sheet -> !sheet.isEnglish()).isPresent()) {
      warnings.add(
          new Warning(
              "the Moodle worksheet is not in English, so its times, extensions and drafts were not"
                  + " read; for those, set Moodle to English and download it again"));
    }
    match(settings.times());
    warnOfAbsentWork();
    if (settings.rubric().late().deadline() != null) {
      worksheet.ifPresent(this::warnOfDueDatesOff);
    }
  }

  /** The time is that of the times file, or else the hand-in's own, or else the worksheet's. */
  SubmissionRecord stamped(SubmissionRecord record) {
    Receipt receipt = record.receipt();
    TimesFile.Entry entry = listed.get(record.id());
    Receipt.Stamp stamp =
        entry == null
            ? receipt.submitted()
            : new Receipt.Stamp(entry.time(), TIMES_FILE, entry.dayOnly());
    List<Finding> doubts = new ArrayList<>(receipt.doubts());

    Optional<SheetRow> row = rosterMatch.rowOf(record.id());
    if (worksheet.isPresent() && row.isPresent()) {
      MoodleWorksheet sheet = worksheet.get();
      if (stamp == null) {
        stamp = worksheetStamp(sheet, row.get());
      }
      if (stamp != null) {
        stamp = withDue(stamp, sheet, row.get());
      }
      sheet.unsubmittedStatus(row.get()).map(HandInTimes::notSubmitted).ifPresent(doubts::add);
    }
    return record
        .with(receipt.with(stamp, doubts))
        .among(record.otherAttempts().stream().map(other -> dueLike(other, row)).toList());
  }

  /** An earlier attempt has its own time, but the student's due date. */
  private SubmissionRecord dueLike(SubmissionRecord attempt, Optional<SheetRow> row) {
    Receipt.Stamp stamp = attempt.receipt().submitted();
    return stamp == null || worksheet.isEmpty() || row.isEmpty()
        ? attempt
        : attempt.stamped(withDue(stamp, worksheet.get(), row.get()));
  }

  private Receipt.Stamp withDue(Receipt.Stamp stamp, MoodleWorksheet sheet, SheetRow row) {
    return sheet.isDueDateOff(row)
        ? stamp.withDueDateOff()
        : stamp.withDue(sheet.due(row, zone).orElse(null));
  }

  /** The summary for a student without a submission, where "nothing handed in" may be false. */
  Optional<String> absence(Roster.Student student) {
    return roster.flatMap(all -> all.absence(student));
  }

  List<Warning> warnings() {
    return List.copyOf(warnings);
  }

  private void warnOfAbsentWork() {
    List<String> ids =
        rosterMatch.missing().stream()
            .filter(student -> absence(student).isPresent())
            .map(Roster.Student::id)
            .toList();
    if (!ids.isEmpty()) {
      warnings.add(
          new Warning(
              "the download has no files for %s, but %s shows a hand-in or a reopened attempt; a download holds only the latest attempt, so look for their work in Moodle, and add it as a folder named for the student's id"
                  .formatted(FileNames.shown(ids), WORKSHEET)));
    }
  }

  private void warnOfDueDatesOff(MoodleWorksheet sheet) {
    List<String> ids =
        rosterMatch.ids().stream()
            .filter(id -> rosterMatch.rowOf(id).filter(sheet::isDueDateOff).isPresent())
            .toList();
    if (!ids.isEmpty()) {
      warnings.add(
          new Warning(
              "%s has no due date for %s, so they lose nothing for lateness"
                  .formatted(WORKSHEET, FileNames.shown(ids))));
    }
  }

  private void match(List<TimesFile.Entry> entries) {
    Map<String, List<String>> submissions =
        rosterMatch.submissionsOf(entries.stream().flatMap(row -> row.ids().stream()).toList());
    Map<String, List<TimesFile.Entry>> rows = new TreeMap<>();
    for (TimesFile.Entry entry : entries) {
      List<String> fitting =
          entry.ids().stream()
              .map(id -> submissions.getOrDefault(id, List.of()))
              .filter(found -> !found.isEmpty())
              .findFirst()
              .orElse(List.of());
      if (fitting.size() == 1) {
        rows.computeIfAbsent(fitting.get(0), id -> new ArrayList<>()).add(entry);
      } else {
        warnings.add(
            new Warning(
                "line %d of the times file (%s) matches %s, and was not used"
                    .formatted(
                        entry.line(),
                        FileNames.shown(entry.ids()),
                        fitting.isEmpty() ? "no submission" : "several submissions")));
      }
    }
    rows.forEach(
        (id, studentRows) -> {
          TimesFile.Entry last =
              Collections.max(studentRows, Comparator.comparing(TimesFile.Entry::time));
          listed.put(id, last);
          if (studentRows.stream().anyMatch(other -> !other.time().isEqual(last.time()))) {
            warnings.add(
                new Warning(
                    "the times file has several times for %s; the latest, on line %d, was used"
                        .formatted(id, last.line())));
          }
        });
  }

  private Receipt.@Nullable Stamp worksheetStamp(MoodleWorksheet sheet, SheetRow row) {
    return sheet
        .submittedAt(row, zone)
        .map(
            time ->
                new Receipt.Stamp(time, WORKSHEET, false, null, sheet.lateness(row).orElse(null)))
        .orElse(null);
  }

  private static Finding notSubmitted(String status) {
    return Finding.of(
        FindingCode.NOT_SUBMITTED,
        WORKSHEET + " says \"" + status + "\", so these files may not be meant for grading.");
  }
}
