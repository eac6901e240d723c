package nqgrade.output.init;

import com.sun.source.tree.AnnotationTree;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Words;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Groups a suite's test methods into parts: as the suite declares them, or else class by class. */
final class PartsDrafter {
  private static final int MOST_NAMED = 5;

  private final TestDeclarations declarations;
  private final List<String> everyMethod;
  private final List<String> methods;
  private final Draft draft;
  private final Map<String, Part> parts = new LinkedHashMap<>();

  private record Part(List<String> methods, BigDecimal points, boolean each, boolean hidden) {}

  /** {@code leftOut} are those of {@code everyMethod} that no part may pick. */
  PartsDrafter(
      TestDeclarations declarations, List<String> everyMethod, Set<String> leftOut, Draft draft) {
    this.declarations = declarations;
    this.everyMethod = everyMethod;
    this.methods = everyMethod.stream().filter(method -> !leftOut.contains(method)).toList();
    this.draft = draft;
  }

  void write(List<ClassroomTest> classroom) {
    byGradedTest();
    if (parts.isEmpty()) {
      byPointNames();
    }
    if (parts.isEmpty()) {
      byClassroom(classroom);
    }
    boolean declared = !parts.isEmpty();
    List<String> rest =
        methods.stream()
            .filter(
                method ->
                    parts.values().stream().noneMatch(part -> part.methods().contains(method)))
            .toList();
    byClass(rest, declared ? BigDecimal.ZERO : BigDecimal.ONE);
    if (!declared) {
      draft.guessed("Each test class is a part, worth 1 point for each of its test methods.");
    } else if (!rest.isEmpty()) {
      draft.guessed(
          "No points are declared for %s, so a failure there is only a note."
              .formatted(Words.andAtMost(MOST_NAMED, Words.quoted(rest))));
    }
    long hidden = methods.stream().filter(this::isHidden).count();
    if (hidden > 0) {
      draft.found(
          "%s marked as hidden, and kept from students."
              .formatted(Words.count(hidden, "test") + (hidden == 1 ? " is" : " are")));
    }
    draft.line(
        "  parts:",
        parts.values().stream().anyMatch(Part::each)
            ? "added up; `each` shares the points among a part's checks"
            : "added up; each is all or nothing");
    parts.forEach(
        (name, part) ->
            draft.line(
                "    - {name: %s, test: %s, points: %s%s%s}"
                    .formatted(
                        Draft.value(name),
                        Draft.values(shortNames(part.methods())),
                        Amounts.points(part.points()),
                        part.each() ? ", each: true" : "",
                        part.hidden() ? ", hidden: true" : "")));
  }

  /**
   * jh61b calls the points {@code max_score}, and JGrade calls them {@code points}. Both default to
   * 1.
   */
  private void byGradedTest() {
    for (String method : methods) {
      for (AnnotationTree graded : marks(method, "GradedTest").limit(1).toList()) {
        String written =
            declarations
                .element(graded, "max_score")
                .or(() -> declarations.element(graded, "points"))
                .orElse("1");
        boolean readable = written.matches("\\d{1,9}(\\.\\d{1,9})?");
        if (!readable) {
          draft.toDo(
              "The points of `%s` are written as `%s`, which `init` cannot work out. It gave 1; correct that."
                  .formatted(method, written));
        }
        String name =
            declarations
                .element(graded, "name")
                .filter(text -> !text.isBlank())
                .orElse(StringUtils.substringAfterLast(method, "."));
        add(
            name,
            new Part(
                List.of(method),
                readable ? new BigDecimal(written) : BigDecimal.ONE,
                false,
                isHidden(method)));
      }
    }
    if (!parts.isEmpty()) {
      draft.found(
          "The names and points of %s, from @GradedTest."
              .formatted(Words.count(parts.size(), "test")));
    }
  }

  /** In the Helsinki MOOC's suites, a named point is earned if every test that names it passes. */
  private void byPointNames() {
    Map<String, List<String>> byName = new TreeMap<>();
    for (String method : methods) {
      marks(method, "Points")
          .flatMap(points -> declarations.element(points, "value").stream())
          .flatMap(names -> Stream.of(StringUtils.split(names)))
          .distinct()
          .forEach(name -> byName.computeIfAbsent(name, unseen -> new ArrayList<>()).add(method));
    }
    byName.forEach((name, needed) -> add(name, allOrNothing(needed, BigDecimal.ONE)));
    if (!parts.isEmpty()) {
      draft.found(
          "%s from @Points, each earned if all of its tests pass."
              .formatted(Words.count(parts.size(), "point")));
    }
  }

  private void byClassroom(List<ClassroomTest> classroom) {
    for (ClassroomTest test : classroom) {
      List<String> picked = test.picks(methods);
      if (!picked.isEmpty()) {
        add(test.name(), allOrNothing(picked, test.points()));
      } else if (test.points().signum() > 0) {
        draft.toDo(
            "The Classroom test \"%s\" (%s points) runs no JUnit test, so it is left out. A rule with a `command` or a `manual` part can stand for it."
                .formatted(test.name(), Amounts.points(test.points())));
      }
    }
    if (!parts.isEmpty()) {
      draft.found(
          "The names and points of %s, from %s. As there, each is all or nothing."
              .formatted(Words.count(parts.size(), "part"), ClassroomTest.FILE));
    }
  }

  private void byClass(List<String> some, BigDecimal pointsEach) {
    Map<String, List<String>> byClass =
        some.stream()
            .collect(
                Collectors.groupingBy(declarations::topClassOf, TreeMap::new, Collectors.toList()));
    byClass.forEach(
        (type, own) -> {
          for (boolean hidden : List.of(false, true)) {
            List<String> alike = own.stream().filter(method -> isHidden(method) == hidden).toList();
            if (!alike.isEmpty()) {
              String name =
                  type.replaceFirst(".*\\.", "")
                      + (hidden && alike.size() < own.size() ? ", hidden" : "");
              add(
                  name,
                  new Part(
                      alike,
                      pointsEach.multiply(BigDecimal.valueOf(alike.size())),
                      pointsEach.signum() > 0,
                      hidden));
            }
          }
        });
  }

  /** One hidden test hides its whole part. */
  private Part allOrNothing(List<String> needed, BigDecimal points) {
    return new Part(needed, points, false, needed.stream().anyMatch(this::isHidden));
  }

  private void add(String name, Part part) {
    String free = name.strip();
    for (int number = 2; parts.containsKey(free); number++) {
      free = name.strip() + " (" + number + ")";
    }
    parts.put(free, part);
  }

  /**
   * The nearest mark decides: Ares's on the method or a class, Gradescope's visibility, or a tag.
   */
  private boolean isHidden(String method) {
    for (Map<String, AnnotationTree> marks : declarations.annotationsAround(method)) {
      if (marks.containsKey("PublicTest") || marks.containsKey("Public")) {
        return false;
      }
      if (marks.containsKey("HiddenTest")
          || marks.containsKey("Hidden")
          || says(marks.get("GradedTest"), "visibility", "(?!visible$).*")
          || says(marks.get("Tag"), "value", "hidden")) {
        return true;
      }
    }
    return false;
  }

  private boolean says(@Nullable AnnotationTree mark, String element, String pattern) {
    return mark != null
        && declarations
            .element(mark, element)
            .filter(value -> value.matches("(?is)" + pattern))
            .isPresent();
  }

  private Stream<AnnotationTree> marks(String method, String name) {
    return declarations.annotationsAround(method).stream()
        .flatMap(marks -> Stream.ofNullable(marks.get(name)));
  }

  /** A class's name stands for its methods, where all of them are meant. */
  private List<String> shortNames(List<String> picked) {
    return picked.stream()
        .map(
            method -> {
              String type = declarations.topClassOf(method);
              return everyMethod.stream()
                      .filter(other -> other.startsWith(type + "."))
                      .allMatch(picked::contains)
                  ? type
                  : method;
            })
        .distinct()
        .toList();
  }
}
