package nqgrade.grading.language;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrashTest {
  /** The reports are shortened from those of gcc 12. In each, ";" ends a line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ==9==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6014 at pc 0x55;    #0 0x55 in main /w/a.c:2 | an error | a.c:2 | AddressSanitizer: heap-buffer-overflow
          ==9==ERROR: AddressSanitizer: SEGV on unknown address 0x0;    #0 0x55 in main (/w/a+0x11cd);    #1 0x7f in __libc_start_main_impl ../csu/libc-start.c:360 | an error | | AddressSanitizer: SEGV
          ;==9==ERROR: LeakSanitizer: detected memory leaks;    #0 0x7f in __interceptor_malloc ../src/libsanitizer/asan/asan_malloc_linux.cpp:69;    #1 0x55 in main /w/a.c:7 | a memory leak | a.c:7 | LeakSanitizer: detected memory leaks
          WARNING: ThreadSanitizer: data race (pid=9);    #0 main /w/a.c:2 (a+0x1242) | an error | a.c:2 | ThreadSanitizer: data race
          Enter n: src/a.c:1:36: runtime error: signed integer overflow | undefined behaviour | a.c:1 | a.c:1:36: runtime error: signed integer overflow
          """)
  void aSanitizersReportGivesItsKindAndTheStudentsLine(
      String stderr, String type, String place, String shown) {
    Crash crash = Crash.ofSanitizer(stderr.replace(';', '\n')).orElseThrow();

    assertThat(crash.type()).isEqualTo(type);
    assertThat(crash.place().orElse(null)).isEqualTo(place);
    assertThat(crash.evidence()).containsExactly(shown);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "calc: runtime error: division by zero",
        "line 3: runtime error: no such variable",
        "==9==WARNING: AddressSanitizer failed to allocate 0xffff bytes"
      })
  void aProgramsOwnMessageOrAMereWarningIsNoReport(String stderr) {
    assertThat(Crash.ofSanitizer(stderr)).isEmpty();
  }

  @Test
  void theCallOfTheJdkThatThrewIsNamedWithoutItsInsides() {
    String printed =
        """
        Exception in thread "main" java.lang.IndexOutOfBoundsException: Index 2
        \tat java.base/java.util.Objects.checkIndex(Objects.java:361)
        \tat java.base/java.util.ArrayList.remove(ArrayList.java:504)
        \tat Q.main(Q.java:7)
        """;

    assertThat(Crash.of(1, printed).orElseThrow().evidence())
        .endsWith("  in java.util.ArrayList.remove, called", "  at Q.main(Q.java:7)")
        .hasSize(3);
  }
}
