package nqgrade.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import nqgrade.sandbox.launch.PortableProcessTree;
import org.junit.jupiter.api.Test;

class PortableProcessTreeTest {
  @Test
  void aProcessThatWasSeenOnceIsStillEndedWhenTheSystemStopsAnswering() {
    ProcessHandle child = answering(Map.of("isAlive", true, "hashCode", 1));
    PortableProcessTree tree = new PortableProcessTree();
    tree.look(answering(Map.of("descendants", Stream.of(child))));
    assertThat(tree.look(answering(Map.of())).cpu()).isEqualTo(Duration.ZERO);
    assertThat(tree.living()).singleElement().isSameAs(child);
  }

  /** A process about which every other question fails, as some do on macOS. */
  private static ProcessHandle answering(Map<String, Object> answers) {
    return (ProcessHandle)
        Proxy.newProxyInstance(
            PortableProcessTreeTest.class.getClassLoader(),
            new Class<?>[] {ProcessHandle.class},
            (proxy, method, arguments) -> {
              if (!answers.containsKey(method.getName())) {
                throw new RuntimeException("Cannot allocate memory");
              }
              return answers.get(method.getName());
            });
  }
}
