import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;

public class GreeterTest {
  private final Greeter greeter = new Greeter();

  @Test
  public void greetsByName() {
    assertThat(greeter.greet("world")).isEqualTo("Hello, world.");
  }

  @Disabled("Remove to run test")
  @Test
  public void greetsAStranger() {
    assertThat(greeter.greet(null)).isEqualTo("Hello, you.");
  }

  @Disabled("Remove to run test")
  @Test
  public void parts() {
    assertThat(greeter.part("world")).isEqualTo("Goodbye, world.");
  }
}
