package nqgrade.intake.platform;

import java.util.List;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.sheet.Roster;
import nqgrade.intake.tree.FileNames;
import nqgrade.intake.tree.FileNode;
import nqgrade.model.Receipt;

/**
 * What one student handed in, as the download shows it.
 *
 * @param id the id that the download suggests, which may not yet be safe or unique
 * @param root a folder or an archive
 * @param receipt what is known before anything is opened
 * @param attempts each of the student's hand-ins, the first first, if the download has several
 */
public record RawSubmission(
    String id, String name, FileNode root, Receipt receipt, List<RawSubmission> attempts) {
  RawSubmission(String id, String name, FileNode root, Receipt receipt) {
    this(id, name, root, receipt, List.of());
  }

  /** A folder or archive that is named for its student. */
  public static RawSubmission plain(FileNode node) {
    String id =
        node.isFolder()
            ? node.name().replaceFirst("(?<=.)\\.git$", "")
            : FileNames.withoutArchiveExtension(node.name());
    return new RawSubmission(id, "", node, Receipt.from(node.name()));
  }

  /** A student who typed a text or a link into the platform, and uploaded no file. */
  static Finding noFiles() {
    return Finding.of(
        FindingCode.NO_FILES_UPLOADED, "Only a text or a link was handed in, and no files.");
  }

  /** A download's entry under the name that the student gave it. */
  static FileNode uploaded(FileNode entry, String file) {
    return entry.named(file.matches("\\.\\.?") ? "_" : file);
  }

  /** For an id that is only a platform's own number, and so may be someone else's on the roster. */
  RawSubmission checkedAgainst(Roster roster) {
    List<Roster.Student> candidates = roster.candidates(id);
    return candidates.isEmpty()
            || candidates.stream().anyMatch(student -> !roster.contradicts(student, name))
        ? this
        : withDoubt(
            Finding.of(
                FindingCode.NAME_DIFFERS,
                "The roster has another name for the id of this hand-in, so it is not certain"
                    + " whose work this is."));
  }

  public RawSubmission withId(String newId) {
    return named(newId, name);
  }

  RawSubmission named(String newId, String newName) {
    return new RawSubmission(
        newId,
        newName,
        root,
        receipt,
        attempts.stream().map(attempt -> attempt.named(newId, newName)).toList());
  }

  public RawSubmission withDoubt(Finding doubt) {
    List<Finding> doubts = Stream.concat(receipt.doubts().stream(), Stream.of(doubt)).toList();
    return new RawSubmission(
        id,
        name,
        root,
        receipt.with(receipt.submitted(), doubts),
        attempts.stream().map(attempt -> attempt.withDoubt(doubt)).toList());
  }
}
