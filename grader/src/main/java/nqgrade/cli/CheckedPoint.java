package nqgrade.cli;

import java.util.List;

/** One line of {@code verify} or {@code doctor}, as {@code --json} gives it. */
record CheckedPoint(String name, boolean passed, List<String> details) {}
