package nqgrade.grading.checks.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import nqgrade.model.Check;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MixedSourceTest {
  @Test
  void whatOnlyHiddenChecksUseGoesWithThem() throws Exception {
    String source =
        """
        import java.math.BigInteger;
        import java.util.List;

        class Checks {
          static final int SHARED = 1;
          static final int SECRET = 4711; // the secret size

          @Test void open() { List.of(SHARED); }

          /** Tries the secret size. */
          @ParameterizedTest @MethodSource("secretRows")
          void hidden(int n) { secretSum(SHARED + SECRET); }

          static int[] secretRows() { return new int[] {4711}; }
          void secretSum(int n) { new SecretOracle(); }
          static class SecretOracle { BigInteger total; }
          void unusedButOpen() {}
        }
        """;

    String open = openPart(source, List.of("open"), List.of("hidden"));

    assertThat(open)
        .doesNotContainIgnoringCase("secret")
        .doesNotContain("4711", "hidden", "BigInteger")
        .contains("java.util.List", "SHARED = 1", "unusedButOpen");
    assertThat(open.lines().toList()).hasSameSizeAs(source.lines().toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int[] data; @BeforeEach void fill() { data = new int[] {4711}; } void open() {} void hidden() { use(data); } | open | hidden | the field `data`
          void open() {} | open | inherited | not declared as a method
          void rows(int n) {} | rows[1] | rows[2] | some cases of `Checks.rows`
          """)
  void whatCannotBePartedSafelyIsRefused(
      String members, String open, String hidden, String reason) {
    assertThatThrownBy(
            () -> openPart("class Checks { " + members + " }", List.of(open), List.of(hidden)))
        .isInstanceOf(MixedSource.Inseparable.class)
        .hasMessageContaining(reason);
  }

  /** Members m0 to m2 are open checks, m3 to m5 hidden ones, and the rest are helpers. */
  @Property(seed = "72", tries = 40, shrinking = ShrinkingMode.OFF)
  void aHelperGoesIfAndOnlyIfNothingButHiddenChecksNeedsIt(@ForAll long seed) throws Exception {
    Random random = new Random(seed);
    List<List<Integer>> calls =
        Stream.generate(() -> random.ints(random.nextInt(3), 6, 14).boxed().toList())
            .limit(14)
            .toList();
    List<String> members = new ArrayList<>();
    for (int member = 0; member < calls.size(); member++) {
      members.add(
          "/* about m%d. */ void m%<d() { %s }"
              .formatted(
                  member,
                  calls.get(member).stream()
                      .map(called -> "m" + called + "();")
                      .collect(Collectors.joining())));
    }
    Collections.shuffle(members, random);
    Set<Integer> ofHidden = reached(calls, IntStream.of(3, 4, 5));
    Set<Integer> kept =
        reached(
            calls, IntStream.range(0, calls.size()).filter(member -> !ofHidden.contains(member)));

    String open =
        openPart(
            "class Checks {\n" + String.join(random.nextBoolean() ? "\r\n" : " ", members) + "}",
            List.of("m0", "m1", "m2"),
            List.of("m3", "m4", "m5"));

    for (int member = 0; member < calls.size(); member++) {
      assertThat(open.contains("void m" + member + "("))
          .as("m%d in %s", member, open)
          .isEqualTo(kept.contains(member));
      assertThat(open.contains("about m" + member + ".")).isEqualTo(kept.contains(member));
    }
  }

  private static Set<Integer> reached(List<List<Integer>> calls, IntStream first) {
    Set<Integer> reached = first.boxed().collect(Collectors.toCollection(HashSet::new));
    for (int round = 0; round < calls.size(); round++) {
      List.copyOf(reached).forEach(member -> reached.addAll(calls.get(member)));
    }
    return reached;
  }

  private static String openPart(String source, List<String> open, List<String> hidden)
      throws Exception {
    return MixedSource.openPart("Checks.java", source, checks(open), checks(hidden), "");
  }

  private static List<Check> checks(List<String> methods) {
    return methods.stream()
        .map(method -> new Check("Checks." + method, method, List.of()))
        .toList();
  }
}
