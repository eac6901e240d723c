package deque;

import course.Numbers;

public class Counter {
  public static int after(int n) {
    return Numbers.next(n);
  }
}
