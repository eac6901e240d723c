package nqgrade.queens;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqgrade.finding.Finding;
import nqgrade.problem.Instance;
import nqgrade.problem.Reading;

/** Makes, judges and explains outputs, for the tests of this package. */
final class Outputs {
  static final Queens QUEENS = new Queens();

  private Outputs() {}

  static List<Instance> sizes(int from, int to) {
    return IntStream.rangeClosed(from, to)
        .boxed()
        .flatMap(size -> Instance.allOfSize(size).stream())
        .toList();
  }

  /** Instances written with commas between them. */
  static List<Instance> instances(String lines) {
    return Stream.of(lines.split(", ")).map(Instance::of).toList();
  }

  static String rightLine(Instance instance) {
    return Search.solve(instance).map(Placement::toString).orElse("No solution");
  }

  static String written(List<Instance> instances, Function<Instance, String> program) {
    return instances.stream().map(each -> program.apply(each) + "\n").collect(Collectors.joining());
  }

  static Reading judge(List<Instance> instances, byte[] output) {
    try {
      return QUEENS.judge(instances, new ByteArrayInputStream(output));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Reading judge(String instances, String output) {
    return judge(instances(instances), output.getBytes(UTF_8));
  }

  static List<Finding> explain(String instances, String output) {
    return QUEENS.explain(judge(instances, output).answers());
  }

  static List<Finding> explain(List<Instance> instances, Function<Instance, String> program) {
    return QUEENS.explain(judge(instances, written(instances, program).getBytes(UTF_8)).answers());
  }

  static List<String> codes(List<Finding> findings) {
    return findings.stream().map(Finding::code).toList();
  }
}
