package nqgrade.rubric;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.files.Trees;
import nqgrade.language.Language;
import nqgrade.plan.RunPlan;
import nqgrade.validator.ValidatorProblem;
import org.apache.commons.lang3.StringUtils;

/** Works out which compilers and interpreters grading by a rubric takes. */
public final class NeededLanguages {
  private NeededLanguages() {}

  /** Those that its commands name, and those of the sources in its material. */
  public static Set<Language> of(Rubric rubric) throws IOException {
    Optional<RunPlan> plan = rubric.assessment().runPlan();
    List<String> words = new ArrayList<>();
    Stream.concat(Stream.ofNullable(rubric.build().command()), plan.stream().map(RunPlan::command))
        .forEach(command -> Collections.addAll(words, StringUtils.split(command.line())));
    for (Path folder :
        Stream.of(rubric.material().template(), rubric.material().referenceIfPresent())
            .flatMap(Optional::stream)
            .toList()) {
      words.addAll(Trees.files(folder));
    }
    Set<Language> languages = named(words);
    if (languages.isEmpty()
        && plan.filter(
                each ->
                    each.command().program().startsWith("./")
                        && !rubric.build().product().isEmpty())
            .isPresent()) {
      // The students' own build makes a program, and nothing tells from which of the two.
      Collections.addAll(languages, Language.C, Language.CPP);
    }
    if (plan.map(RunPlan::problem).orElse(null) instanceof ValidatorProblem validator) {
      for (Path source : validator.sources()) {
        languages.addAll(
            named(Files.isDirectory(source) ? Trees.files(source) : List.of(source.toString())));
      }
    }
    return languages;
  }

  private static Set<Language> named(List<String> words) {
    return Stream.of(Language.values())
        .filter(
            language ->
                words.stream()
                    .anyMatch(word -> word.equals(language.tool()) || language.owns(word)))
        .collect(Collectors.toCollection(() -> EnumSet.noneOf(Language.class)));
  }
}
