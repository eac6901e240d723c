package nqgrade.output.init;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import nqgrade.base.source.SourceFiles;
import nqgrade.grading.plan.FilePairs;

/**
 * The inputs and expected outputs in a folder, however courses name them.
 *
 * @param sets for each folder of inputs, its files under the names that a set needs
 * @param unanswered how many inputs have no expected output
 */
record CaseFiles(Map<String, Map<String, Path>> sets, int inputs, int unanswered) {
  private static final Pattern INPUT_WORD =
      Pattern.compile("(?i)(?<![a-z])(std)?in(puts?)?(?![a-z])");
  private static final Pattern OUTPUT_WORD =
      Pattern.compile(
          "(?i)(?<![a-z])(expected[-_]?)?((std)?out(puts?)?|ans(wers?)?|expected)(?![a-z])");
  private static final Pattern NAMED_FOR_A_SET = Pattern.compile(".*(\\.in|-input\\.txt)");
  private static final Pattern DATA =
      Pattern.compile(
          "(?i)(.*/)?([^./]*|.*\\.(txt|text|dat|csv|\\d+|std(in|out)|in|input|out|output|ans|answer|expected))");
  private static final String MARK = "\0";

  static CaseFiles in(AssignmentFolder folder) {
    List<String> data =
        folder.files().stream()
            .filter(DATA.asMatchPredicate())
            .filter(
                name ->
                    !name.endsWith("a.out")
                        || folder.files().contains(name.replaceFirst("out$", "in")))
            .toList();
    Map<String, String> outputs = new HashMap<>();
    for (String name : data) {
      if (OUTPUT_WORD.matcher(name).find()) {
        // Beside X.ans, X.out is what some program wrote.
        outputs.merge(
            keyOf(name),
            name,
            (one, other) -> other.matches("(?i).*(ans|expected).*") ? other : one);
      }
    }
    Map<String, Map<String, Path>> sets = new TreeMap<>();
    int inputs = 0;
    int unanswered = 0;
    for (String input : data.stream().filter(CaseFiles::isInput).toList()) {
      String output = outputs.get(keyOf(input));
      Map<String, Path> set =
          sets.computeIfAbsent(AssignmentFolder.folderOf(input), name -> new TreeMap<>());
      boolean keepsNames =
          NAMED_FOR_A_SET.matcher(input).matches()
              && (output == null
                  || FilePairs.outputOf(folder.path(input))
                      .equals(Optional.of(folder.path(output))));
      String stem = SourceFiles.baseName(input).replaceFirst("(\\.in|-input)?(\\.txt)?$", "");
      set.put(keepsNames ? SourceFiles.baseName(input) : stem + ".in", folder.path(input));
      if (output != null) {
        set.put(keepsNames ? SourceFiles.baseName(output) : stem + ".ans", folder.path(output));
      }
      for (String companion : List.of(stem + ".args", stem + ".exit")) {
        Optional.of(folder.path(input).resolveSibling(companion))
            .filter(Files::isRegularFile)
            .ifPresent(file -> set.put(companion, file));
      }
      inputs++;
      unanswered += output == null ? 1 : 0;
    }
    return new CaseFiles(sets, inputs, unanswered);
  }

  boolean haveArguments() {
    return sets.values().stream()
        .anyMatch(set -> set.keySet().stream().anyMatch(name -> name.endsWith(".args")));
  }

  /** The last of the telling words in a path decides, as in "in/1.out". */
  private static boolean isInput(String name) {
    return lastStart(INPUT_WORD, name) > lastStart(OUTPUT_WORD, name)
        && !name.matches("(?i)(.*/)?(makefile|manifest|config.*)\\.in");
  }

  private static int lastStart(Pattern word, String name) {
    return word.matcher(name).results().mapToInt(MatchResult::start).max().orElse(-1);
  }

  /** Equal for an input and its output. */
  private static String keyOf(String name) {
    return OUTPUT_WORD
        .matcher(INPUT_WORD.matcher(name.replaceFirst("\\.txt$", "")).replaceAll(MARK))
        .replaceAll(MARK);
  }
}
