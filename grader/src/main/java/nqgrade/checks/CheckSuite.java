package nqgrade.checks;

import java.nio.file.Path;
import java.time.Duration;

/**
 * An assignment's checks.
 *
 * @param sources a folder of JUnit Jupiter sources, and of files that they read as resources
 * @param limit the time for each check, as {@link CheckClock} counts it
 */
public record CheckSuite(Path sources, Duration limit) {}
