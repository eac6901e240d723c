package nqgrade.output.similarity;

import java.util.List;
import java.util.stream.Stream;

/**
 * The files of one submission, in two forms. Neither has variables that nothing reads.
 *
 * @param whole with every method that another class could call
 * @param reached with only the methods that its entry points lead to, and so without padding
 */
record WorkTokens(List<TokenFile> whole, List<TokenFile> reached) {
  /** From the list that {@link #inOneList} made. */
  static WorkTokens of(List<TokenFile> both) {
    return new WorkTokens(
        both.subList(0, both.size() / 2), both.subList(both.size() / 2, both.size()));
  }

  List<TokenFile> inOneList() {
    return Stream.concat(whole.stream(), reached.stream()).toList();
  }
}
