package nqgrade.grading.language.java;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.text.OutputExcerpt;

/**
 * The last exception in what a Java program printed.
 *
 * @param heading its type and message, as Java printed them
 * @param frames the calls in the student's own code, innermost first
 * @param libraryCall the method of the JDK that the innermost of them had called; may be empty
 */
public record StackTrace(String type, String heading, List<String> frames, String libraryCall) {
  private static final Pattern FRAME =
      Pattern.compile("\\s+at (?:\\S*/)?([^\\s/(]+\\(.{1,200}\\))");
  private static final Pattern HEADING =
      Pattern.compile(
          "(?:Exception in thread \"[^\"]*\" |Caused by:"
              + " )?(((?:[\\w$]{1,80}\\.){0,12}[\\w$]{0,80}(?:Exception|Error))(?::.*)?)");

  /** A call in the JDK, by its package or its module; or in a class that the JVM generated. */
  private static final Pattern LIBRARY =
      Pattern.compile(
          "(java|javax|jdk|sun|com\\.sun)\\..*|0x\\p{XDigit}+\\..*|.*\\((java|jdk)\\.[\\w.]+[@/].*");

  private static final int MOST_FRAMES = 8;

  public static Optional<StackTrace> in(String printed) {
    List<String> lines = printed.lines().toList();
    for (int i = lines.size() - 1; i >= 0; i--) {
      Matcher heading = HEADING.matcher(lines.get(i));
      boolean traced =
          lines.get(i).startsWith("Exception in thread")
              || (i + 1 < lines.size() && FRAME.matcher(lines.get(i + 1)).matches());
      if (traced && heading.matches()) {
        List<String> trace =
            lines.stream().skip(i + 1L).takeWhile(FRAME.asMatchPredicate()).toList();
        List<String> frames = ownCalls(trace.stream()).toList();
        String libraryCall =
            calls(trace.stream())
                .takeWhile(LIBRARY.asMatchPredicate())
                .reduce((inner, outer) -> outer)
                .filter(call -> !frames.isEmpty() && call.startsWith("java."))
                .map(call -> call.substring(0, call.indexOf('(')))
                .orElse("");
        String type = heading.group(2);
        return Optional.of(
            new StackTrace(
                type.substring(type.lastIndexOf('.') + 1), heading.group(1), frames, libraryCall));
      }
    }
    return Optional.empty();
  }

  /** The calls in the student's own code among some lines of a trace. */
  static Stream<String> ownCalls(Stream<String> lines) {
    return calls(lines).filter(LIBRARY.asMatchPredicate().negate());
  }

  private static Stream<String> calls(Stream<String> lines) {
    return lines.map(FRAME::matcher).filter(Matcher::matches).map(frame -> frame.group(1));
  }

  /**
   * The student's own file and line, such as "Solver.java:12"; a recursion that ran out has none.
   */
  public Optional<String> place() {
    return frames.stream()
        .limit(type.equals("StackOverflowError") ? 0 : 1)
        .map(frame -> frame.substring(frame.indexOf('(') + 1, frame.length() - 1))
        .filter(place -> place.contains(":"))
        .findFirst();
  }

  /** The heading and each distinct call once, with how often it stood in the trace. */
  public List<String> folded() {
    Map<String, Long> counts =
        frames.stream()
            .collect(
                Collectors.groupingBy(frame -> frame, LinkedHashMap::new, Collectors.counting()));
    List<String> lines = new ArrayList<>(OutputExcerpt.of(heading, 1));
    if (!libraryCall.isEmpty() && place().isPresent()) {
      lines.add("  in " + libraryCall + ", called");
    }
    counts.entrySet().stream()
        .limit(MOST_FRAMES)
        .forEach(
            call ->
                lines.add(
                    "  at "
                        + call.getKey()
                        + (call.getValue() > 1 ? "   (" + call.getValue() + " times)" : "")));
    return lines;
  }
}
