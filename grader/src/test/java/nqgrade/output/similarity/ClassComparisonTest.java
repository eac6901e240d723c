package nqgrade.output.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import nqgrade.testing.Project;
import org.junit.jupiter.api.Test;

class ClassComparisonTest {
  private static final String PYTHON =
      """
      import sys
      sys.setrecursionlimit(10 ** 4 + len(sys.argv))
      def count(n, rows):
          if len(rows) == n:
              return 1
          total = 0
          for row in range(n):
              if all(row != r and abs(row - r) != len(rows) - c for c, r in enumerate(rows)):
                  total += count(n, rows + [row])
          return total
      print(count(int(sys.stdin.readline()), []))
      """;

  private final Map<Work, WorkTokens> works = new LinkedHashMap<>();
  private final Set<String> courseWords = new HashSet<>();
  private final List<TokenFile> starter = new ArrayList<>();

  @Test
  void everyDisguisedCopyIsHighAndNoOtherPairIsListed() throws IOException {
    List<List<String>> families = new ArrayList<>();
    for (String name : Solvers.NAMES) {
      add(name, Solvers.text(name));
      for (int seed = 1; seed <= 3; seed++) {
        add(name + seed, name + seed, Disguise.of(Solvers.text(name), seed + name.hashCode()));
      }
      families.add(List.of(name, name + 1, name + 2, name + 3));
    }
    SimilarityReport report = report();
    assertThat(report.omissions()).isEmpty();
    assertThat(report.groups()).isEqualTo(families);
    assertThat(report.pairs())
        .hasSize(36)
        .allMatch(pair -> pair.percent() >= SimilarityReport.HIGH);
    assertThat(report.median()).isLessThan(20);
  }

  @Test
  void noTwoOfTheIndependentSolversComeNearTheBorderline() throws IOException {
    for (String name : Solvers.NAMES) {
      add(name, Solvers.text(name));
    }
    SharedCode none = new SharedCode(List.of(), Map.of());
    List<Fingerprint> prints = new ArrayList<>();
    works.forEach((work, files) -> prints.add(new Fingerprint(work, files.reached(), none)));
    FragmentIndex index = new FragmentIndex(prints);
    for (int one = 1; one < prints.size(); one++) {
      assertThat(Arrays.stream(index.similarities(one), 0, one)).allMatch(percent -> percent < 30);
    }
  }

  @Test
  void aSolverInTheTemplateIsFoundThoughTheRestIsSubtracted() throws IOException {
    String template = Project.read(Project.ROOT.resolve("student-template/NQueens.java"));
    starter.addAll(new Tokenizer(Map.of("NQueens.java", template)).inEveryForm());
    for (String name : List.of("Grid", "Rows", "Masks")) {
      String solver =
          Solvers.text(name).replaceAll("(?s)^.*?\\{|  (public static|static void show).*", "");
      String source = template.replace("public class NQueens {", "public class NQueens {" + solver);
      add(name, source);
      add(name + "-copy", source.replace("return false", "return (false)"));
    }
    assertThat(listed()).containsExactly("Grid Grid-copy", "Rows Rows-copy", "Masks Masks-copy");
  }

  @Test
  void paddingWithAWholeOtherProgramDoesNotHideACopy() throws IOException {
    add("a", Solvers.text("Grid"));
    add(
        "b",
        "b",
        Map.of(
            "A.java", Solvers.text("Grid").replace("board", "b"), "B.java", Solvers.text("Masks")));
    add("c", Solvers.text("Rows"));
    assertThat(listed()).containsExactly("a b");
  }

  @Test
  void starterCodeCountsForNobodyEvenWhereOnlyTheStudentsUseIt() throws IOException {
    String template =
        Solvers.text("Grid")
            .replace("static boolean", "private static boolean")
            .replace("fill(board, 0, n, c)", "TODO");
    starter.addAll(new Tokenizer(Map.of("Grid.java", template)).inEveryForm());
    add("a", template.replace("TODO", "fill(board, 0, n, c)"));
    add("b", template.replace("TODO", "n > 0 && fill(board, 0, n, c)"));
    add("c", template.replace("TODO", "broken("));
    add("d", template.replace("TODO", "broken(("));
    assertThat(listed()).isEmpty();
    assertThat(omitted("only a few statements")).contains("a", "c", "d");
  }

  @Test
  void aFileThatManyHandInWithLittleOrNoChangeIsLeftOutAndNamed() throws IOException {
    for (String name : Solvers.NAMES.subList(1, 6)) {
      add(
          name,
          name,
          Map.of(
              "A.java",
              Solvers.text(name),
              "Given.java",
              "// "
                  + name
                  + "\n"
                  + Solvers.text("Flags")
                      .replace("No solution", name.equals("Grid") ? "None" : "No solution")));
    }
    assertThat(listed()).isEmpty();
    assertThat(report().commonFiles())
        .containsExactly(
            new SimilarityReport.CommonFile("Given.java", Solvers.NAMES.subList(1, 6)));
  }

  @Test
  void aLargeRingIsOneGroupAndDoesNotCrowdOutAnotherPair() throws IOException {
    Map<String, String> sources = Map.of("A.java", Solvers.text("Grid"));
    WorkTokens tokens = new Tokenizer(sources).tokens(Set.of());
    for (int number = 100; number < 400; number++) {
      works.put(new Work("r" + number, "r" + number, new TreeMap<>(sources), List.of()), tokens);
    }
    add("x", Solvers.text("Pile"));
    add("y", Solvers.text("Pile").replace("Cannot open", "No"));
    SimilarityReport report = report();
    assertThat(report.commonFiles()).isEmpty();
    assertThat(report.groups()).singleElement().satisfies(ring -> assertThat(ring).hasSize(300));
    assertThat(report.flagged()).isLessThan(300 * SimilarityReport.CLOSEST);
    assertThat(report.pairs()).hasSize(SimilarityReport.MAX_PAIRS);
    assertThat(report.pairs())
        .allMatch(pair -> !pair.passages().isEmpty())
        .anyMatch(pair -> pair.first().equals("x"));
  }

  @Test
  void teamMatesAreNotComparedNorAreEarlierSolutionsWithEachOther() throws IOException {
    add("a", "team", Map.of("A.java", Solvers.text("Grid")));
    add("b", "team", Map.of("A.java", Solvers.text("Grid")));
    add("c", Solvers.text("Rows"));
    add("earlier/x", Solvers.text("Rows"));
    add("earlier/y", Solvers.text("Rows"));
    assertThat(listed()).containsExactly("c earlier/x", "c earlier/y");
  }

  @Test
  void shortOrAbsentWorkIsListedAndNeverFlagged() throws IOException {
    String tiny = "class A { int twice(int n) { return 2 * n; } }";
    add("a", tiny);
    add("b", tiny);
    add("c", "c", Map.of());
    assertThat(listed()).isEmpty();
    assertThat(report().median()).isNull();
    assertThat(omitted("only a few statements")).containsExactly("a", "b");
    assertThat(omitted("no source file")).containsExactly("c");
  }

  @Test
  void otherLanguagesMatchAsTextLayoutAside() throws IOException {
    add("p", "p", Map.of("count.py", PYTHON));
    add("q", "q", Map.of("q.py", "# mine\r\n" + PYTHON.replace("    ", "\t").replace(", ", ",")));
    assertThat(listed()).containsExactly("p q");
  }

  @Test
  void oneIdenticalFileAmongOthersIsBorderline() throws IOException {
    add("a", "a", Map.of("same.py", PYTHON, "a.c", Solvers.text("Grid")));
    add("b", "b", Map.of("same.py", PYTHON, "b.c", Solvers.text("Masks")));
    assertThat(new ClassComparison(starter, works).csv())
        .matches("id_a,id_b,similarity,level\na,b,0\\.[0-4]\\d,borderline\n");
  }

  @Test
  void passagesMarkTheCopiedLinesOnBothSides() throws IOException {
    add("a", Solvers.text("Rows"));
    add("b", "\n\n\n" + Solvers.text("Rows").replaceAll("\\brows", "q"));
    SimilarityReport.Pair pair = report().pairs().get(0);
    SimilarityReport.Passage passage = pair.passages().get(0);
    assertThat(pair.passages()).hasSize(1);
    assertThat(pair.cut()).isFalse();
    assertThat(passage.first().marked()).startsWith(5, 6, 7, 8, 10);
    assertThat(passage.second().marked()).startsWith(8, 9, 10, 11, 13);
    assertThat(passage.second().lines().get(8 - passage.second().start()))
        .contains("isValid(int[] q");
  }

  @Test
  void aLongMatchIsCutAndSaysSo() throws IOException {
    String lines =
        IntStream.range(0, 4000).mapToObj(n -> "f(" + n + ");\n").collect(Collectors.joining());
    add("a", "class A { void f(int n) {\n" + lines + "}}");
    add("b", "class B { void f(int n) {\n" + lines + "}}");
    SimilarityReport.Pair pair = report().pairs().get(0);
    assertThat(pair.cut()).isTrue();
    assertThat(pair.passages().get(0).first().lines()).hasSize(SimilarityReport.MAX_LINES);
  }

  @Property(seed = "74", tries = 40, shrinking = ShrinkingMode.OFF)
  void noSyntaxErrorHidesACopy(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String original = Solvers.text(Solvers.NAMES.get(random.nextInt(Solvers.NAMES.size())));
    List<MatchResult> signs = Pattern.compile("[;{}()=,]").matcher(original).results().toList();
    MatchResult sign = signs.get(random.nextInt(signs.size()));
    works.clear();
    add("a", original);
    add(
        "b",
        original.substring(0, sign.start())
            + sign.group().repeat(2 * random.nextInt(2))
            + original.substring(sign.end()));

    assertThat(report().pairs())
        .as("`%s` at %d", sign.group(), sign.start())
        .singleElement()
        .matches(pair -> pair.percent() >= SimilarityReport.HIGH);
  }

  @Test
  void methodsThatNothingCallsAreNoPaddingUnlessTheCourseCallsThem() throws IOException {
    String padded =
        Solvers.text("Grid").replaceFirst("}\\s*$", "")
            + Solvers.text("Masks")
                .replaceFirst("(?s)^.*?\\{", "")
                .replaceAll("\\b(main|solve|show)\\(", "spare$1(");
    add("a", Solvers.text("Grid"));
    add("b", padded);
    courseWords.add("sparemain");
    add("c", padded);

    assertThat(report().pairs().get(0))
        .extracting("first", "second", "percent")
        .containsExactly("a", "b", 100);
    assertThat(report().pairs())
        .filteredOn(pair -> pair.second().equals("c"))
        .allMatch(pair -> pair.percent() < 80);
  }

  @Test
  void workThatNoMainLeadsToIsComparedWhole() throws IOException {
    String launcher =
        "class Start { public static void main(String[] args) { System.out.println(args[0]); } }";
    for (String id : List.of("Grid", "Grid again", "Rows")) {
      add(
          id,
          id,
          Map.of(
              "Start.java",
              launcher,
              "A.java",
              Solvers.text(id.split(" ")[0]).replace("main(", "start(")));
    }

    assertThat(listed()).containsExactly("Grid Grid again");
  }

  @Test
  void shortWorkIsListedOnlyWhereItStandsOutFromItsClass() throws IOException {
    List<String> ways =
        List.of(
            "int sum = 0; while (in.hasNextInt()) { sum += in.nextInt(); }"
                + " System.out.println(sum);",
            "int sum = 0; for (; in.hasNextInt(); ) { int next = in.nextInt(); sum += next; }"
                + " System.out.println(sum);");
    for (int student = 0; student < 12; student++) {
      add(
          "s" + student,
          "class A { void main() { Scanner in = new Scanner(System.in); "
              + ways.get(student % 2)
              + " } }");
    }
    assertThat(listed()).isEmpty();

    for (String id : List.of("x", "y")) {
      add(
          id,
          "class A { void main() { String all = new String(System.in.readAllBytes()).trim();"
              + " System.out.printf(\"%d%n\", Stream.of(all.split(\""
              + " +\")).mapToLong(Long::parseLong).sum()); } }");
    }
    assertThat(report().pairs())
        .singleElement()
        .extracting("first", "second", "shortWork")
        .containsExactly("x", "y", true);
  }

  private void add(String id, String source) throws IOException {
    add(id, id, Map.of("A.java", source));
  }

  private void add(String id, String team, Map<String, String> sources) throws IOException {
    Work work = new Work(id, team, new TreeMap<>(sources), List.of());
    works.put(work, new Tokenizer(work.sources()).tokens(courseWords));
  }

  private SimilarityReport report() {
    return new ClassComparison(starter, works).report("");
  }

  private List<String> listed() {
    return report().pairs().stream().map(pair -> pair.first() + " " + pair.second()).toList();
  }

  private List<String> omitted(String reason) {
    return report().omissions().stream()
        .filter(omission -> omission.reason().contains(reason))
        .flatMap(omission -> omission.ids().stream())
        .toList();
  }
}
