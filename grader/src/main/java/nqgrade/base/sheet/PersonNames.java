package nqgrade.base.sheet;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares people's names without regard to the order of words, case, accents or punctuation. */
public final class PersonNames {
  private PersonNames() {}

  /** The words of a name in a form that is equal for "O'Fóur, Student" and "Student OFour". */
  public static Set<String> words(String name) {
    return Stream.of(name.split("[\\h\\v,_-]+"))
        .map(SheetHeader::key)
        .filter(word -> !word.isEmpty())
        .collect(Collectors.toUnmodifiableSet());
  }

  /** Whether this is the name of Canvas's stand-in for trying a course as a student. */
  public static boolean isTestStudent(String name) {
    return Set.of("studenttest", "teststudent").contains(SheetHeader.key(name));
  }

  /** Whether two names can be one person's; one of them may have a middle name more. */
  public static boolean agree(String one, String other) {
    Set<String> ours = words(one);
    Set<String> theirs = words(other);
    return ours.equals(theirs)
        || SheetHeader.key(one).equals(SheetHeader.key(other))
        || (Math.min(ours.size(), theirs.size()) > 1
            && (ours.containsAll(theirs) || theirs.containsAll(ours)));
  }
}
