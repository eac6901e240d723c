package nqgrade.source;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The type of an expression, as far as declarations tell without the compiler's analysis.
 *
 * @param name a simple name such as "int", "List" or "Board[]"; empty when it is not known
 * @param contents the types that a library method could take out of it, such as a list's elements
 */
record TypeGuess(String name, Set<String> contents) {
  static final String ANYTHING = "*";
  static final TypeGuess UNKNOWN = new TypeGuess("", Set.of(ANYTHING));

  private static final List<String> WIDENING =
      List.of("byte", "short", "char", "int", "long", "float", "double");

  static TypeGuess named(String name) {
    return new TypeGuess(name, Set.of());
  }

  static TypeGuess written(@Nullable Tree type) {
    if (type instanceof IdentifierTree identifier) {
      String name = identifier.getName().toString();
      // A single capital is by custom a type variable.
      return name.matches("[A-Z]") ? new TypeGuess(name, Set.of(ANYTHING)) : named(name);
    }
    if (type instanceof MemberSelectTree qualified) {
      return named(qualified.getIdentifier().toString());
    }
    if (type instanceof PrimitiveTypeTree) {
      return named(type.toString());
    }
    if (type instanceof ArrayTypeTree array) {
      TypeGuess element = written(array.getType());
      return new TypeGuess(element.name + "[]", element.contents);
    }
    if (type instanceof ParameterizedTypeTree generic) {
      Stream<TypeGuess> arguments = generic.getTypeArguments().stream().map(TypeGuess::written);
      return new TypeGuess(written(generic.getType()).name, oneOf(arguments).contents);
    }
    return UNKNOWN;
  }

  /** What a library method might return, given its receiver and arguments. */
  static TypeGuess oneOf(Stream<TypeGuess> sources) {
    Set<String> contents = new HashSet<>();
    sources.forEach(
        source -> {
          contents.add(source.name.replace("[]", ""));
          contents.addAll(source.contents);
        });
    return new TypeGuess("", contents);
  }

  TypeGuess element() {
    return name.endsWith("[]")
        ? new TypeGuess(name.substring(0, name.length() - 2), contents)
        : new TypeGuess("", contents);
  }

  /** Whether a value of this type might be passed as that parameter. */
  boolean mayFit(TypeGuess parameter) {
    String given = unboxed(name);
    String wanted = unboxed(parameter.name);
    if (given.isEmpty() || given.equals(wanted) || wanted.matches("Object.*|[A-Z](\\[])*|")) {
      return true;
    }
    if (WIDENING.contains(given) && WIDENING.contains(wanted)) {
      return WIDENING.indexOf(given) < WIDENING.indexOf(wanted);
    }
    return !isFinal(wanted)
        && (!isFinal(given) || wanted.matches("CharSequence|Number|Comparable"));
  }

  private static boolean isFinal(String type) {
    return WIDENING.contains(type) || type.matches("boolean|String|.*\\[]");
  }

  private static String unboxed(String type) {
    return switch (type) {
      case "Integer" -> "int";
      case "Character" -> "char";
      case "Boolean", "Byte", "Short", "Long", "Float", "Double" -> type.toLowerCase(Locale.ROOT);
      default -> type;
    };
  }
}
