package nqgrade.checks;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Which files of a suite need which, going by their names. A source needs another if it mentions
 * that one's class, and a resource if it mentions its name or has one of its folders in a string.
 *
 * @param sources the text of each source file, by its name
 */
record FileDependencies(Map<String, String> sources, Set<String> resources) {

  /** All files but the {@code unwanted} sources, and what they need and the {@code kept} do not. */
  Set<String> without(Set<String> unwanted, Set<String> kept) {
    Set<String> files = all();
    files.removeAll(neededBy(unwanted, kept));
    files.addAll(neededBy(kept, unwanted));
    // An editor's backup, such as Secret.java~, goes with its file.
    files.removeIf(file -> unwanted.stream().anyMatch(file::startsWith));
    return files;
  }

  private Set<String> all() {
    Set<String> files = new TreeSet<>(sources.keySet());
    files.addAll(resources);
    return files;
  }

  private Set<String> neededBy(Set<String> start, Set<String> never) {
    Set<String> needed = new HashSet<>(start);
    Deque<String> unread = new ArrayDeque<>(start);
    while (!unread.isEmpty()) {
      String text = sources.getOrDefault(unread.pop(), "");
      for (String file : all()) {
        if (!needed.contains(file) && !never.contains(file) && mentions(text, file)) {
          needed.add(file);
          unread.add(file);
        }
      }
    }
    return needed;
  }

  private boolean mentions(String text, String file) {
    int slash = file.lastIndexOf('/');
    String name = Pattern.quote(file.substring(slash + 1).replaceFirst("\\.java$", ""));
    String pattern = "(?<![\\w-])" + name + "(?![\\w-])";
    if (resources.contains(file)) {
      // A string that goes on to a whole file name, as "data/a.txt" does, means that file alone.
      for (; slash > 0; slash = file.lastIndexOf('/', slash - 1)) {
        pattern += "|[\"/]" + Pattern.quote(file.substring(0, slash)) + "(/[^\"./]*)?[\"%]";
      }
    }
    return Pattern.compile(pattern).matcher(text).find();
  }
}
