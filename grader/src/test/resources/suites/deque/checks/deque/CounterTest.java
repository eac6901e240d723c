package deque;

import static org.junit.Assert.assertEquals;

import course.Numbers;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.Timeout;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class CounterTest {
  @Rule public Timeout limit = Timeout.millis(1);
  @Parameterized.Parameter public int start;

  @Parameterized.Parameters(name = "from {0}")
  public static List<Integer> starts() {
    return List.of(0, 1, 2, 3);
  }

  @Test
  public void counts() throws InterruptedException {
    Thread.sleep(20);
    assertEquals(Numbers.next(start), Counter.after(start));
  }
}
