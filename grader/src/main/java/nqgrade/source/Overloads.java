package nqgrade.source;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Tells methods of one name apart by the arguments of a call. */
final class Overloads {
  private Overloads() {}

  /** Those that take exactly these types, or else might take them, or else take as many. */
  static List<MethodTree> choose(List<MethodTree> named, List<TypeGuess> given) {
    List<BiPredicate<TypeGuess, TypeGuess>> fits =
        List.of(
            (value, wanted) -> value.name().equals(wanted.name()),
            TypeGuess::mayFit,
            (value, wanted) -> true);
    for (BiPredicate<TypeGuess, TypeGuess> fit : fits) {
      List<MethodTree> found = named.stream().filter(method -> takes(method, given, fit)).toList();
      if (!found.isEmpty()) {
        return found;
      }
    }
    return named.stream().filter(Overloads::hasVariableArity).toList();
  }

  private static boolean takes(
      MethodTree method, List<TypeGuess> given, BiPredicate<TypeGuess, TypeGuess> fit) {
    List<? extends VariableTree> parameters = method.getParameters();
    return parameters.size() == given.size()
        && IntStream.range(0, given.size())
            .allMatch(i -> fit.test(given.get(i), TypeGuess.written(parameters.get(i).getType())));
  }

  private static boolean hasVariableArity(MethodTree method) {
    return method.getParameters().toString().contains("...");
  }
}
