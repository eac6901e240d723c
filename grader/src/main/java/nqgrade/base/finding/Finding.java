package nqgrade.base.finding;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing found in a submission. Text from the submission is kept as it was; whoever shows a
 * finding escapes it for that medium.
 *
 * @param message one sentence that a beginner can read alone
 * @param evidence lines shown as they are: what the program wrote, a compiler's errors
 * @param advice sentences on why it happens and what to do, only where the evidence proves them
 * @param input the lines of an input file that shows it, or none
 * @param check the name of the JUnit check that it is about, if any. Such findings are made anew at
 *     each scoring, so this is not stored
 * @param arguments those that the program gets with that input; a stored finding may lack them
 */
public record Finding(
    FindingCode code,
    String message,
    List<String> evidence,
    List<Figure> figures,
    List<String> advice,
    List<String> input,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> arguments,
    @JsonIgnore @Nullable String check) {
  /** The longest input, in characters, that a finding keeps. */
  public static final int LONGEST_INPUT = 6000;

  public Finding {
    Objects.requireNonNull(code);
    Objects.requireNonNull(message);
    evidence = List.copyOf(evidence);
    figures = List.copyOf(figures);
    advice = List.copyOf(advice);
    input = List.copyOf(input);
    arguments = List.copyOf(Objects.requireNonNullElse(arguments, List.of()));
  }

  public static Finding of(FindingCode code, String message) {
    return new Finding(code, message, List.of(), List.of(), List.of(), List.of(), List.of(), null);
  }

  /** This finding with another message and other advice. */
  public Finding withWords(String otherMessage, List<String> otherAdvice) {
    return new Finding(code, otherMessage, evidence, figures, otherAdvice, input, arguments, check);
  }

  public Finding aboutCheck(@Nullable String name) {
    return new Finding(code, message, evidence, figures, advice, input, arguments, name);
  }

  public Finding withEvidence(List<String> lines) {
    return new Finding(
        code, message, joined(evidence, lines), figures, advice, input, arguments, check);
  }

  public Finding withFigure(Figure figure) {
    return new Finding(
        code, message, evidence, joined(figures, List.of(figure)), advice, input, arguments, check);
  }

  /** Adds these sentences as one paragraph of advice. Empty ones are left out. */
  public Finding withAdvice(String... sentences) {
    String paragraph =
        Stream.of(sentences).filter(each -> !each.isEmpty()).collect(Collectors.joining(" "));
    return paragraph.isEmpty() ? this : withWords(message, joined(advice, List.of(paragraph)));
  }

  public Finding withInput(List<String> lines) {
    return withInput(lines, List.of());
  }

  /** An input that is too long for a command to hold is left out. */
  public Finding withInput(List<String> lines, List<String> words) {
    boolean fits =
        joined(lines, words).stream().mapToLong(line -> line.length() + 1L).sum() <= LONGEST_INPUT;
    return new Finding(
        code,
        message,
        evidence,
        figures,
        advice,
        fits ? lines : List.of(),
        fits ? words : List.of(),
        check);
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
