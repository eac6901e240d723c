package nqgrade.output.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NormalFormTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          for (int i = 0; i < n; i++) g(i); @ int k; k = 0; while (n > k) { g(k); k = k + 1; }
          while (n < 9) g(n++); @ for (;;) { if (n >= 9) { break; } g(n += 1); }
          while (n < 9) g(n++); @ if (n < 9) { do { g(++n); } while (n < 9); }
          if (n == 0) g(1); else g(2); @ if (0 != n) { g(2); } else { { g((1)); } }
          g(n); @ int a = 1; int b = a + n; if (b > 2) { a++; } n = n; g(n);
          g(n); @ int[] spare = new int[3]; spare[0] = n; if (false) g(4); this.g(n);;
          g(n); @ do { Other.g(n); } while (false);
          """)
  void twoWaysToWriteOneThingGiveTheSameTokens(String one, String other) throws IOException {
    assertThat(tokens(one)).isEqualTo(tokens(other));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          g(1); @ g(2);
          g("a"); @ g("b");
          g(n < 1); @ g(n > 1);
          g(Math.abs(n)); @ g(Math.signum(n));
          int a = 1; g(a); @ int a = 2; g(a);
          given[0] = 1; @ given[0] = 2;
          """)
  void literalsLibraryCallsAndLiveCodeCount(String one, String other) throws IOException {
    assertThat(tokens(one)).isNotEqualTo(tokens(other));
  }

  private static List<Integer> tokens(String body) throws IOException {
    String source = "class A { void f(int n, int[] given) { " + body + " } void g(Object o) {} }";
    TokenFile file = new Tokenizer(Map.of("A.java", source)).tokens(Set.of()).whole().get(0);
    assertThat(file.parsed()).isTrue();
    return IntStream.range(0, file.size()).map(file::token).boxed().toList();
  }
}
