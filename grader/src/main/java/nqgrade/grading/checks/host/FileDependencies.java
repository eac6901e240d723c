package nqgrade.grading.checks.host;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nqgrade.base.source.JavaText;
import nqgrade.base.text.InputException;
import org.apache.commons.io.FilenameUtils;

/**
 * Which files of a suite the open checks need, when others are hidden. A source is needed unless
 * only hidden checks mention its class. A resource is needed only if something shows that it is.
 */
public final class FileDependencies {
  /** As reflection and {@code @MethodSource} take it, with a method after "#". */
  private static final Pattern CLASS_IN_STRING = Pattern.compile("\"[\\w.$]++(?=[\"#])");

  private final Set<String> resources;
  private final Set<String> hiddenChecks;
  private final Set<String> openSources;
  private final ResourceMentions byOpen;
  private final ResourceMentions byHidden;

  /**
   * Sorts the files by what their sources mention.
   *
   * @param sources the text of each source file, by its name
   * @param openChecks the names of the sources that hold open checks
   * @param hiddenChecks those of the sources that hold hidden ones
   * @param unusedChecks those whose checks no part or rule picks, and which may be drafts of either
   */
  FileDependencies(
      Map<String, String> sources,
      Set<String> resources,
      Set<String> openChecks,
      Set<String> hiddenChecks,
      Set<String> unusedChecks) {
    this.resources = resources;
    this.hiddenChecks = hiddenChecks;
    Set<String> forOpen =
        neededBy(openChecks, hiddenChecks, sources, FileDependencies::codeAndClassNames);
    openSources = new TreeSet<>(sources.keySet());
    Set<String> notOpen = new HashSet<>(hiddenChecks);
    notOpen.addAll(unusedChecks);
    openSources.removeAll(neededBy(notOpen, openChecks, sources, UnaryOperator.identity()));
    openSources.addAll(forOpen);
    byOpen = new ResourceMentions(sources, openSources, resources);
    byHidden =
        new ResourceMentions(
            sources,
            neededBy(hiddenChecks, Set.of(), sources, JavaText::withoutComments),
            resources);
  }

  /**
   * Whether some resource is not named in full by an open source, so that only a trial can tell.
   */
  public boolean needsTrial() {
    return resources.stream().anyMatch(name -> byOpen.of(name) != ResourceMentions.Kind.FULL);
  }

  /**
   * The sources and resources that the open checks need.
   *
   * @throws InputException for a resource that open and hidden checks may equally well mean
   */
  public Set<String> ofOpenChecks(CheckTrial trial) {
    Set<String> files = new TreeSet<>(openSources);
    resources.stream().filter(name -> isNeeded(name, trial)).forEach(files::add);
    return files;
  }

  /** Whether a file is a resource to which no hidden check gives a clue. */
  public boolean isUnexplained(String file) {
    return resources.contains(file) && byHidden.of(file) == ResourceMentions.Kind.NONE;
  }

  private boolean isNeeded(String resource, CheckTrial trial) {
    ResourceMentions.Kind open = byOpen.of(resource);
    if (open == ResourceMentions.Kind.FULL || trial.askedFor().contains(resource)) {
      return true;
    }
    // What a check does with a folder cannot be seen: it may read any file in it.
    boolean inAskedFolder =
        trial.askedFor().stream()
            .anyMatch(folder -> resource.startsWith(folder.endsWith("/") ? folder : folder + "/"));
    boolean mayBeNeeded =
        inAskedFolder || (!trial.allPassed() && open == ResourceMentions.Kind.PART);
    // An editor's backup, such as Secret.java~, goes with its file.
    if (!mayBeNeeded || hiddenChecks.stream().anyMatch(resource::startsWith)) {
      return false;
    }
    if (byHidden.of(resource) == ResourceMentions.Kind.PART) {
      throw new InputException(
          "both open and hidden checks may read the resource `%s`, so the students' kit can neither hold it nor do without it. Give the hidden checks' resources a folder of their own, or write the full name of each resource in the checks that read it"
              .formatted(resource));
    }
    return byHidden.of(resource) == ResourceMentions.Kind.NONE;
  }

  /** These sources, and those whose class they mention, directly or not, except {@code never}. */
  private static Set<String> neededBy(
      Set<String> start,
      Set<String> never,
      Map<String, String> sources,
      UnaryOperator<String> partThatCounts) {
    Set<String> needed = new HashSet<>(start);
    Deque<String> unread = new ArrayDeque<>(start);
    while (!unread.isEmpty()) {
      String text = partThatCounts.apply(sources.getOrDefault(unread.pop(), ""));
      for (String file : sources.keySet()) {
        if (!needed.contains(file) && !never.contains(file) && mentionsClassOf(text, file)) {
          needed.add(file);
          unread.add(file);
        }
      }
    }
    return needed;
  }

  /** A source's code, and those of its strings that are a class's name and nothing else. */
  static String codeAndClassNames(String text) {
    return CLASS_IN_STRING
        .matcher(JavaText.withoutComments(text))
        .results()
        .map(MatchResult::group)
        .collect(Collectors.joining(" ", JavaText.codeOnly(text), ""));
  }

  private static boolean mentionsClassOf(String text, String source) {
    String name = Pattern.quote(FilenameUtils.getBaseName(source));
    return Pattern.compile("(?<![\\w-])" + name + "(?![\\w-])").matcher(text).find();
  }
}
