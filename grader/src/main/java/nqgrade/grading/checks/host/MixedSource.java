package nqgrade.grading.checks.host;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nqgrade.base.source.CommentSyntax;
import nqgrade.base.source.JavaFile;
import nqgrade.base.source.JavaText;
import nqgrade.model.Check;
import org.apache.commons.lang3.Range;
import org.apache.commons.lang3.StringUtils;

/**
 * A source with both open and hidden checks. It cuts out the hidden methods, and the helpers,
 * fields, nested classes, imports and comments that belong only to them. Members are followed by
 * their names, so one is kept if anything that stays mentions its name. Every line keeps its
 * number.
 */
public final class MixedSource {
  private static final Pattern WORD = Pattern.compile("[\\p{javaJavaIdentifierPart}]+");
  private static final Pattern ACTS_UNCALLED =
      Pattern.compile(
          "(Before|After)\\w*|(Class)?Rule|RegisterExtension|Parameters?|Nested|Override");
  private static final Pattern METHOD_SOURCE_BY_NAME =
      Pattern.compile("(Method|Field)Source\\b(?!\\s*\\(\\s*[^)\\s])");

  /** The source cannot be split without giving something away; the message says why. */
  public static final class Inseparable extends Exception {
    private static final long serialVersionUID = 1;

    Inseparable(String reason) {
      super(reason);
    }
  }

  /**
   * A member of a class, with the comments before it and on its last line.
   *
   * @param id such as "school.StackTest.pop", as a check is named
   * @param actsUncalled whether it runs without being named, as a set-up method does
   */
  private record Member(
      Tree tree, String id, String name, int start, int end, boolean actsUncalled) {}

  private final String text;
  private final JavaFile file;
  private final List<Member> members = new ArrayList<>();
  private final Set<Member> cut = new HashSet<>();

  private MixedSource(String name, String text) {
    this.text = text;
    file = JavaFile.of(name, text);
  }

  /**
   * The text that students may see.
   *
   * @param open and {@code others} are the checks of this source that stay and that go
   * @param usedElsewhere the text of the other sources that students get
   */
  public static String openPart(
      String name, String text, List<Check> open, List<Check> others, String usedElsewhere)
      throws IOException, Inseparable {
    return new MixedSource(name, text)
        .without(methodsOf(others), methodsOf(open), words(usedElsewhere));
  }

  private String without(Set<String> hidden, Set<String> open, Set<String> usedElsewhere)
      throws IOException, Inseparable {
    CompilationUnitTree unit =
        file.tree()
            .orElseThrow(
                () ->
                    new Inseparable(
                        "the file is too large to take apart, or uses a preview of Java"));
    String packageName = JavaText.packageOf(text);
    for (Tree type : unit.getTypeDecls()) {
      if (type instanceof ClassTree top) {
        addMembers(top, JavaText.qualified(packageName, top.getSimpleName().toString()), open);
      }
    }
    for (String id : hidden) {
      if (open.contains(id)) {
        throw new Inseparable("some cases of `" + id + "` are hidden and others are not");
      }
      List<Member> owners =
          members.stream().filter(member -> (id + ".").startsWith(member.id() + ".")).toList();
      if (owners.isEmpty()) {
        throw new Inseparable(
            "`" + id + "` is not declared as a method of a class in it that has open checks");
      }
      cut.addAll(owners);
    }
    Set<Member> hiddenChecks = Set.copyOf(cut);
    cut.addAll(
        reachedFrom(hiddenChecks, member -> !member.actsUncalled() && !open.contains(member.id())));
    List<Member> staying =
        members.stream()
            .filter(
                member ->
                    !cut.contains(member)
                        || (usedElsewhere.contains(member.name())
                            && !hiddenChecks.contains(member)))
            .toList();
    cut.removeAll(reachedFrom(staying, member -> !hiddenChecks.contains(member)));
    requireNoSetUpForHidden(hiddenChecks, open);
    return withoutUnusedImports(
        unit,
        blanked(text, cut.stream().map(member -> Range.of(member.start(), member.end())).toList()));
  }

  /** A nested class is one member, unless it has open checks. */
  private void addMembers(ClassTree type, String className, Set<String> open) {
    int start = endOfLineComment(startOfBody(type));
    for (Tree member : type.getMembers()) {
      String name = nameOf(member);
      String id = className + "." + name;
      int end = endOfLineComment(Math.max(start, file.endOf(member)));
      if (member instanceof ClassTree nested
          && open.stream().anyMatch(check -> check.startsWith(id + "."))) {
        addMembers(nested, id, open);
      } else {
        // In "int a = 1, b = 2;" neither field can go without the other.
        boolean shared =
            type.getMembers().stream()
                    .filter(other -> file.startOf(other) == file.startOf(member))
                    .count()
                > 1;
        boolean special = name.isEmpty() || name.equals("<init>") || shared;
        members.add(new Member(member, id, name, start, end, special || hasMark(member)));
      }
      start = end;
    }
  }

  /**
   * The members that these mention, directly or through others that may be followed, and these
   * themselves.
   */
  private Set<Member> reachedFrom(Collection<Member> first, Predicate<Member> mayFollow) {
    Set<Member> reached = new HashSet<>(first);
    Deque<Member> unread = new ArrayDeque<>(first);
    while (!unread.isEmpty()) {
      Set<String> mentioned = mentionsOf(unread.pop());
      members.stream()
          .filter(member -> mentioned.contains(member.name()))
          .filter(mayFollow)
          .filter(reached::add)
          .forEach(unread::add);
    }
    return reached;
  }

  /**
   * A field that only hidden checks read, but that a set-up method fills, would show their data.
   */
  private void requireNoSetUpForHidden(Set<Member> hiddenChecks, Set<String> open)
      throws Inseparable {
    Set<Member> forHidden = reachedFrom(hiddenChecks, member -> true);
    Set<Member> forOpen =
        reachedFrom(
            members.stream().filter(member -> open.contains(member.id())).toList(),
            member -> !hiddenChecks.contains(member));
    for (Member member : members) {
      if (member.tree() instanceof VariableTree
          && forHidden.contains(member)
          && !forOpen.contains(member)
          && !cut.contains(member)) {
        throw new Inseparable(
            "only hidden checks use the field `"
                + member.name()
                + "`, but code that all the checks share sets it up");
      }
    }
  }

  private Set<String> mentionsOf(Member member) {
    String code =
        JavaText.withoutComments(
            text.substring(
                file.startOf(member.tree()),
                Math.max(file.startOf(member.tree()), file.endOf(member.tree()))));
    // A string names a member only as a source of arguments, where it is the name and nothing else.
    Set<String> mentioned = words(FileDependencies.codeAndClassNames(code));
    if (member.tree() instanceof MethodTree
        && !METHOD_SOURCE_BY_NAME.matcher(code).find()
        && StringUtils.countMatches(code, member.name()) == 1) {
      mentioned.remove(member.name());
    }
    return mentioned;
  }

  private String withoutUnusedImports(CompilationUnitTree unit, String rest) {
    List<? extends ImportTree> imports = unit.getImports();
    Set<String> used =
        words(
            JavaText.withoutComments(
                rest.substring(
                    imports.isEmpty() ? 0 : file.endOf(imports.get(imports.size() - 1)))));
    used.add("*");
    return blanked(
        rest,
        imports.stream()
            .filter(
                line ->
                    !used.contains(
                        StringUtils.substringAfterLast(
                            line.getQualifiedIdentifier().toString(), ".")))
            .map(line -> Range.of(file.startOf(line), file.endOf(line)))
            .toList());
  }

  private int startOfBody(ClassTree type) {
    int at = Math.max(file.startOf(type), file.endOf(type.getModifiers()));
    while (at < text.length() && text.charAt(at) != '{') {
      at = CommentSyntax.LIKE_C.endOfPiece(text, at);
    }
    return at + 1;
  }

  private int endOfLineComment(int from) {
    Matcher comment = Pattern.compile("[ \\t]*//.*").matcher(text).region(from, text.length());
    return comment.lookingAt() ? comment.end() : from;
  }

  /** The text with only the line ends left of some ranges. */
  private static String blanked(String text, List<Range<Integer>> ranges) {
    StringBuilder kept = new StringBuilder(text);
    ranges.stream()
        .sorted(Comparator.comparing(range -> -range.getMinimum()))
        .forEach(
            range ->
                kept.replace(
                    range.getMinimum(),
                    range.getMaximum(),
                    text.substring(range.getMinimum(), range.getMaximum())
                        .replaceAll("[^\\r\\n]+", "")));
    return kept.toString();
  }

  private static boolean hasMark(Tree member) {
    return JavaFile.annotationsOf(member).keySet().stream()
        .anyMatch(ACTS_UNCALLED.asMatchPredicate());
  }

  private static String nameOf(Tree member) {
    if (member instanceof MethodTree method) {
      return method.getName().toString();
    }
    if (member instanceof VariableTree field) {
      return field.getName().toString();
    }
    return member instanceof ClassTree type ? type.getSimpleName().toString() : "";
  }

  private static Set<String> methodsOf(List<Check> checks) {
    return checks.stream().map(Check::method).collect(Collectors.toCollection(TreeSet::new));
  }

  private static Set<String> words(String code) {
    return WORD.matcher(code)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(HashSet::new));
  }
}
