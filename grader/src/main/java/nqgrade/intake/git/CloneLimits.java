package nqgrade.intake.git;

import java.time.Duration;

/**
 * What collecting one student's repository may take.
 *
 * @param bytes on the disk, for its history and its files together
 */
public record CloneLimits(Duration time, long bytes) {}
