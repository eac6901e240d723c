package deque;

public class ArrayDeque<T> {
  private final java.util.List<T> items = new java.util.ArrayList<>();

  public void addFirst(T item) {
    items.add(0, item);
  }

  public T removeLast() {
    return items.remove(items.size() - 1);
  }
}
