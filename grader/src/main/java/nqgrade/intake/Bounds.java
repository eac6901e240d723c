package nqgrade.intake;

/** The limits on one hand-in, as docs/intake.md states them. */
final class Bounds {
  static final int WORK_FILES = 5_000;
  static final long WORK_BYTES = 200L << 20;
  static final int FOLDER_DEPTH = 32;
  static final int PATH_BYTES = 700;
  static final int NAME_BYTES = 255;

  /** Files and folders listed in one folder, one commit, or the archives of one hand-in. */
  static final int ENTRIES = 50_000;

  static final long UNPACKED_BYTES = 500L << 20;
  static final int ARCHIVE_DEPTH = 3;

  private Bounds() {}

  static UnusableHandIn tooManyEntries() {
    return UnusableHandIn.tooLarge("more than " + ENTRIES + " files and folders");
  }
}
