package nqgrade.output.report;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import nqgrade.base.finding.Finding;
import nqgrade.base.source.JavaFile;
import nqgrade.base.source.Language;
import nqgrade.base.text.Printable;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.Rule;
import nqgrade.grading.rules.ProtectedCodeRule;
import nqgrade.model.KeptWork;
import nqgrade.model.SubmissionRecord;

/**
 * What report.html shows of one student's files.
 *
 * @param content the digest of the work, by which the page knows that a script is the right one
 * @param leftOut the first few of the {@code leftOutCount} files that were not kept
 * @param script the address of the script that holds the files' texts, or empty if they are here
 */
public record WorkView(
    String content,
    List<File> files,
    List<KeptWork.LeftOut> leftOut,
    int leftOutCount,
    List<TemplateDiff> diffs,
    String script) {
  private static final int MOST_LEFT_OUT = 20;

  /**
   * One file.
   *
   * @param replaced whether the course's own copy was built in its place
   * @param text printable, with "\n" between its lines
   */
  public record File(String name, int lines, boolean replaced, String text) {}

  static WorkView of(SubmissionRecord record, KeptWork work, Rubric rubric) throws IOException {
    List<File> files = new ArrayList<>();
    for (KeptWork.File file : work.files()) {
      List<String> lines = file.text().lines().toList();
      files.add(
          new File(
              file.name(),
              lines.size(),
              isProvided(file.name(), rubric),
              Printable.text(String.join("\n", lines))));
    }
    return new WorkView(
        record.content(),
        files,
        work.leftOut().stream().limit(MOST_LEFT_OUT).toList(),
        work.leftOutCount(),
        diffs(record, work, rubric),
        "");
  }

  /** The diffs that show what a finding is about. */
  public List<TemplateDiff> diffsOf(Finding finding) {
    return diffs.stream().filter(diff -> diff.finding().equals(finding)).toList();
  }

  long characters() {
    return files.stream().mapToLong(file -> file.text().length()).sum();
  }

  /** This view without the files' texts, which the page then loads from a script. */
  WorkView loadedFrom(String address) {
    List<File> bare =
        files.stream()
            .map(file -> new File(file.name(), file.lines(), file.replaced(), ""))
            .toList();
    return new WorkView(content, bare, leftOut, leftOutCount, diffs, address);
  }

  private static boolean isProvided(String name, Rubric rubric) {
    return rubric.work().build().provided().stream()
        .anyMatch(
            path ->
                (name + "/").startsWith(path.getFileName() + "/")
                    && Files.isRegularFile(path.resolveSibling(name)));
  }

  private static List<TemplateDiff> diffs(SubmissionRecord record, KeptWork work, Rubric rubric)
      throws IOException {
    List<TemplateDiff> diffs = new ArrayList<>();
    for (Rule.OnWork rule : rubric.rulesOnWork()) {
      if (rule.test() instanceof ProtectedCodeRule protection
          && !record.ruleFindings().violations().getOrDefault(rule.name(), List.of()).isEmpty()) {
        List<JavaFile> java =
            work.files().stream()
                .filter(file -> Language.JAVA.owns(file.name()))
                .map(file -> JavaFile.of(file.name(), file.text()))
                .toList();
        protection.changes(java).forEach(change -> diffs.add(TemplateDiff.of(change)));
      }
    }
    return diffs;
  }
}
