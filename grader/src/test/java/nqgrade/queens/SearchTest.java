package nqgrade.queens;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.problem.Answer;
import nqgrade.problem.Instance;
import nqgrade.problem.Reading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {
  @ParameterizedTest
  @CsvSource({
    "1,1", "2,0", "3,0", "4,2", "5,10", "6,4", "7,40", "8,92", "9,352", "10,724", "11,2680"
  })
  void pinsOfAnyOneColumnAddUpToThePublishedCount(int size, long published) {
    Map<Integer, Long> byColumn =
        Instance.allOfSize(size).stream()
            .collect(
                Collectors.groupingBy(
                    Instance::column,
                    Collectors.summingLong(instance -> Search.count(instance, Long.MAX_VALUE))));

    assertThat(byColumn.values()).hasSize(size).containsOnly(published);
  }

  @Test
  void onlySizes2And3AndTheLongDiagonalsOf4And6HaveNoSolution() {
    for (Instance instance : Outputs.sizes(1, Search.LARGEST_SIZE)) {
      int size = instance.size();
      boolean diagonal =
          instance.column() == instance.row() || instance.column() + instance.row() == size + 1;
      boolean unsolvable = size == 2 || size == 3 || (diagonal && (size == 4 || size == 6));

      Reading reading = Outputs.judge(instance.toString(), Outputs.rightLine(instance));

      assertThat(reading.answers().get(0).verdict())
          .as("%s", instance)
          .isEqualTo(unsolvable ? Answer.Verdict.RIGHT_NO_BOARD : Answer.Verdict.RIGHT_BOARD);
    }
  }

  @Test
  void onlyTheSmallestSizesHaveInstancesWithOneAnswer() {
    assertThat(Outputs.sizes(1, 14).stream().filter(Outputs.QUEENS::hasOneAnswer))
        .containsExactlyElementsOf(
            Stream.concat(Outputs.sizes(1, 4).stream(), Outputs.sizes(6, 6).stream()).toList());
  }
}
