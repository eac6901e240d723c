package deque;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.greaterThan;

import java.util.*;
import org.junit.Test;

public class ArrayDequeTest {
  @Test(timeout = 1)
  public void firstInIsFirstOut() throws InterruptedException {
    ArrayDeque<Integer> deque = new ArrayDeque<>();
    deque.addFirst(2);
    deque.addFirst(1);
    Thread.sleep(50);
    assertThat(deque.removeLast(), greaterThan(1));
  }
}
