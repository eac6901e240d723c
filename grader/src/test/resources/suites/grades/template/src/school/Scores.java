package school;

public class Scores {
  // Write the method `best`.
}
