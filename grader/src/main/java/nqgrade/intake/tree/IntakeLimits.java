package nqgrade.intake.tree;

/** The limits on one hand-in, as docs/reference/inputs.md states them. */
public final class IntakeLimits {
  public static final int WORK_FILES = 5_000;
  public static final long WORK_BYTES = 200L << 20;
  public static final int FOLDER_DEPTH = 32;
  public static final int PATH_BYTES = 700;
  public static final int NAME_BYTES = 255;

  /** Files and folders listed in one folder, one commit, or the archives of one hand-in. */
  public static final int ENTRIES = 50_000;

  /** Folders such as .venv are skipped, and may hold this many times the entries and bytes. */
  public static final int SKIPPED_FACTOR = 4;

  static final long UNPACKED_BYTES = 500L << 20;
  public static final int ARCHIVE_DEPTH = 3;

  private IntakeLimits() {}

  public static UnusableSubmissionException tooManyEntries() {
    return UnusableSubmissionException.tooLarge("more than " + ENTRIES + " files and folders");
  }
}
