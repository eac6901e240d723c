package nqgrade.grading.plan;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.base.files.Place;
import nqgrade.base.text.InputException;
import nqgrade.problems.FilePair;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Finds the files that go with an input, by their names. */
public final class FilePairs {
  private static final int MOST_PAIRS = 5000;
  private static final int MOST_ENTRIES = 50_000;
  private static final int DEEPEST = 16;
  private static final Pattern INPUT = Pattern.compile("(.*)(\\.in|-input\\.txt|\\.args)");
  private static final Pattern OUTPUT = Pattern.compile("(.*)(\\.ans|\\.out|-output\\.txt)");

  /**
   * A path with a word such as "in" or "output" in it, and either that word, a text file's
   * extension or none at its end: a.in.txt, A.IN, input1.txt and in/1, but not gen_input.py or
   * a.in.bak.
   */
  private static final Pattern LIKE_A_CASE =
      Pattern.compile(
          "(.*[^a-z])?(test)?((std)?(in|out)|(in|out)puts?|ans|answers?|expected|args|exit)"
              + "([^a-z.~][^.~]*)?(\\.(\\d+|txt|text|dat))*",
          Pattern.CASE_INSENSITIVE);

  private FilePairs() {}

  /** The pair of an input, or of a file of arguments, that a rubric names. */
  public static FilePair of(Place place, Path file, @Nullable Path expected) {
    String name = String.valueOf(file.getFileName());
    Matcher input = INPUT.matcher(name);
    String stem = input.matches() ? input.group(1) : FilenameUtils.removeExtension(name);
    Path exitStatus = ifThere(file.resolveSibling(stem + ".exit"));
    return name.endsWith(".args")
        ? new FilePair(place, name, null, file, expected, exitStatus)
        : new FilePair(
            place, name, file, ifThere(file.resolveSibling(stem + ".args")), expected, exitStatus);
  }

  /** Where the expected output of an input lies or would lie, if the input's name tells. */
  public static Optional<Path> outputOf(Path input) {
    Matcher name = INPUT.matcher(String.valueOf(input.getFileName()));
    if (!name.matches()) {
      return Optional.empty();
    }
    List<Path> choices =
        (name.group(2).endsWith(".txt")
                ? Stream.of("-output.txt", ".ans", ".out")
                : Stream.of(".ans", ".out", "-output.txt"))
            .map(suffix -> input.resolveSibling(name.group(1) + suffix))
            .toList();
    return choices.stream()
        .filter(Files::isRegularFile)
        .findFirst()
        .or(() -> Optional.of(choices.get(0)));
  }

  /** Every pair at any depth under a folder, by name. An expected output may not exist yet. */
  static List<FilePair> under(Place place, Path folder) {
    List<Path> files = files(place, folder);
    Map<String, FilePair> pairs = new TreeMap<>();
    for (Path file : files) {
      Matcher name = INPUT.matcher(folder.relativize(file).toString());
      if (name.matches()) {
        FilePair pair = of(place, file, outputOf(file).orElseThrow());
        FilePair named =
            new FilePair(
                place,
                folder.getFileName() + "/" + name.group(),
                pair.input(),
                pair.arguments(),
                pair.expected(),
                pair.exitStatus());
        // An input takes its arguments with it, so they are a case only where there is no input.
        pairs.merge(
            name.group(1),
            named,
            (one, other) -> {
              if (one.input() != null && other.input() != null) {
                throw place.error(
                    one.input()
                        + " and "
                        + other.input()
                        + " would share one expected output; rename one");
              }
              return one.input() != null ? one : other;
            });
      }
    }
    for (Path file : files) {
      Matcher name = OUTPUT.matcher(folder.relativize(file).toString());
      if (name.matches() && !pairs.containsKey(name.group(1)) && !name.group().endsWith("a.out")) {
        throw place.error(
            file + " is the expected output of no input; add its input, or remove it");
      }
    }
    if (pairs.isEmpty()) {
      throw place.error(
          folder
              + " has no cases; name them X.in and X.ans or X.out, or X-input.txt and"
              + " X-output.txt");
    }
    if (pairs.size() > MOST_PAIRS) {
      throw place.error(
          folder + " has " + pairs.size() + " cases, and the limit for a set is " + MOST_PAIRS);
    }
    return List.copyOf(pairs.values());
  }

  /** The files under a folder whose names suggest a part of a case, whether or not they are one. */
  static List<Path> namedLikeCases(Place place, Path folder) {
    return files(place, folder).stream()
        .filter(file -> !file.endsWith("a.out"))
        .filter(file -> LIKE_A_CASE.matcher(folder.relativize(file).toString().strip()).matches())
        .toList();
  }

  private static @Nullable Path ifThere(Path file) {
    return Files.isRegularFile(file) ? file : null;
  }

  /** Links are followed, as packages of test data share their cases that way. */
  private static List<Path> files(Place place, Path folder) {
    try (Stream<Path> found = Files.walk(folder, DEEPEST, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> entries = found.limit(MOST_ENTRIES + 1).sorted().toList();
      if (entries.size() > MOST_ENTRIES) {
        throw place.error(
            folder
                + " has more than "
                + MOST_ENTRIES
                + " files; name the folder of the cases themselves");
      }
      return entries.stream()
          .filter(
              path -> !Files.isDirectory(path) && !("/" + folder.relativize(path)).contains("/."))
          .toList();
    } catch (IOException e) {
      throw InputException.unreadable(folder, e);
    } catch (UncheckedIOException e) {
      throw InputException.unreadable(folder, Objects.requireNonNull(e.getCause()));
    }
  }
}
