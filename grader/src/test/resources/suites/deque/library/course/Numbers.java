package course;

public class Numbers {
  public static int next(int n) {
    return n + 1;
  }
}
