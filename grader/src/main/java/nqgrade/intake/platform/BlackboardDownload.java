package nqgrade.intake.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqgrade.base.text.Warning;
import nqgrade.intake.tree.FileNames;
import nqgrade.intake.tree.FileNode;
import org.apache.commons.lang3.StringUtils;

/**
 * Blackboard's flat download: Title_username_attempt_2019-08-17-12-51-51_fileName for each uploaded
 * file, and for each attempt a summary whose name ends in ".txt" after the time.
 */
final class BlackboardDownload {
  private static final Pattern FORM =
      Pattern.compile(
          "(?s)(?<owner>.+?_.+?)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:\\.txt|_(?<file>.+))");

  /** The first line of a summary: "Name: Student One (s1)". */
  private static final Pattern SUMMARY = Pattern.compile("[^:\\n]+: *(.*) \\((.+)\\)");

  private static final int MOST_BYTES_READ = 1000;

  /** The entries whose names begin with one title and username. */
  private static final class Student {
    private final Map<String, List<FileNode>> filesByTime = new TreeMap<>();
    private final List<FileNode> summaries = new ArrayList<>();
  }

  private BlackboardDownload() {}

  static Optional<ClassDownload> recognise(List<FileNode> nodes, ZoneId zone) {
    Map<String, Student> byOwner = new TreeMap<>();
    List<FileNode> rest = new ArrayList<>();
    for (FileNode node : nodes) {
      Matcher parts = FORM.matcher(node.name());
      if (!parts.matches()) {
        rest.add(node);
        continue;
      }
      Student student = byOwner.computeIfAbsent(parts.group("owner"), owner -> new Student());
      List<FileNode> files =
          student.filesByTime.computeIfAbsent(parts.group("time"), time -> new ArrayList<>());
      if (parts.group("file") == null) {
        student.summaries.add(node);
      } else {
        files.add(RawSubmission.uploaded(node, parts.group("file")));
      }
    }
    if (byOwner.isEmpty()) {
      return Optional.empty();
    }
    String title = sharedStart(byOwner.keySet());
    List<RawSubmission> rawSubmissions = new ArrayList<>();
    byOwner.forEach((owner, student) -> rawSubmissions.add(raw(owner, student, title, zone)));
    boolean guessed =
        title.indexOf('_') < title.length() - 1
            && rawSubmissions.stream().allMatch(raw -> raw.name().isEmpty());
    List<Warning> warnings =
        guessed
            ? List.of(
                new Warning(
                    "no summary names a student, so what follows "
                        + FileNames.shown(title)
                        + " was taken for the username"))
            : List.of();
    return Optional.of(new ClassDownload("a Blackboard download", rawSubmissions, rest, warnings));
  }

  private static RawSubmission raw(String owner, Student student, String title, ZoneId zone) {
    List<Attempt> attempts = new ArrayList<>();
    student.filesByTime.forEach(
        (time, files) ->
            attempts.add(
                Attempt.of(
                    owner + "_attempt_" + time + "_",
                    time.substring(0, 10) + " " + time.substring(11).replace('-', ':'),
                    zone,
                    files)));
    // Both the title and the username may hold underscores, so the summary is asked first.
    Optional<Matcher> summary =
        student.summaries.stream()
            .flatMap(node -> node.firstBytes(MOST_BYTES_READ).stream())
            .map(start -> SUMMARY.matcher(new String(start, UTF_8)))
            .filter(line -> line.lookingAt() && owner.endsWith("_" + line.group(2)))
            .findFirst();
    return Attempt.latest(
        summary.map(line -> line.group(2)).orElse(owner.substring(title.length())),
        summary.map(line -> line.group(1)).orElse(""),
        "Blackboard",
        attempts);
  }

  /** The longest start that all have and that ends in an underscore: the title. */
  private static String sharedStart(Collection<String> owners) {
    // The username is never empty, so the title ends before the last character.
    int lastPlace = owners.iterator().next().length() - 2;
    String shared = StringUtils.getCommonPrefix(owners.toArray(String[]::new));
    return shared.substring(0, shared.lastIndexOf('_', lastPlace) + 1);
  }
}
