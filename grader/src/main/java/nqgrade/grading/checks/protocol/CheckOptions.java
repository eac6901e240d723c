package nqgrade.grading.checks.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * How a rubric wants its checks compiled and run.
 *
 * @param fresh whether the classes are loaded anew for each check
 * @param runDisabled whether checks marked {@code @Disabled} or {@code @Ignore} are run
 * @param ownTimeLimits whether a time-out that a check declares replaces the rubric's time limit
 */
public record CheckOptions(
    boolean fresh,
    boolean runDisabled,
    boolean ownTimeLimits,
    List<String> compilerFlags,
    List<String> jvmFlags)
    implements Serializable {}
