package nqgrade.source;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** What names mean inside one class or method: enough to tell which methods a call may reach. */
final class Scope {
  private final Declarations declarations;
  private final @Nullable Scope outer;
  private final String owner;
  private final Map<String, TypeGuess> locals = new HashMap<>();
  private final IdentityHashMap<Tree, TypeGuess> known = new IdentityHashMap<>();

  Scope(Declarations declarations, @Nullable Scope outer, String owner) {
    this.declarations = declarations;
    this.outer = outer;
    this.owner = owner;
  }

  /** The scope of a method of this class. */
  Scope inner() {
    return new Scope(declarations, this, owner);
  }

  void declare(VariableTree variable) {
    ExpressionTree value = variable.getInitializer();
    boolean inferred = variable.getType() == null && value != null;
    locals.put(
        variable.getName().toString(),
        inferred ? typeOf(value) : TypeGuess.written(variable.getType()));
  }

  List<MethodTree> targets(MethodInvocationTree call) {
    List<MethodTree> named =
        call.getMethodSelect() instanceof MemberSelectTree select
            ? methods(select.getExpression(), select.getIdentifier().toString())
            : unqualified(call.getMethodSelect().toString());
    return overloads(named, call.getArguments());
  }

  List<MethodTree> targets(NewClassTree creation) {
    return overloads(methods(creation.getIdentifier(), "<init>"), creation.getArguments());
  }

  /** The submission's methods of that name which the receiver, a value or a class, may have. */
  List<MethodTree> methods(ExpressionTree receiver, String name) {
    if (receiver instanceof IdentifierTree word && word.getName().contentEquals("super")) {
      return declarations.parents(owner).stream()
          .flatMap(parent -> declarations.inherited(parent, name).stream())
          .toList();
    }
    TypeGuess type = typeOf(receiver);
    if (name.equals("<init>")) {
      return declarations.declaredIn(List.of(type.name()), name);
    }
    if (type.name().length() <= 1
        && type.contents().contains(TypeGuess.ANYTHING)
        && !declarations.classes().contains(type.name())) {
      return declarations.declaredIn(declarations.classes(), name);
    }
    Set<String> types = type.name().isEmpty() ? type.contents() : Set.of(type.name());
    return types.stream()
        .filter(declarations.classes()::contains)
        .flatMap(one -> dispatched(one, name).stream())
        .toList();
  }

  private List<MethodTree> dispatched(String type, String name) {
    List<MethodTree> found = new ArrayList<>(declarations.inherited(type, name));
    found.addAll(declarations.overriding(type, name));
    return found;
  }

  /** Looks in the enclosing classes, and then anywhere, as the method may be imported. */
  private List<MethodTree> unqualified(String name) {
    if (!declarations.inherited(owner, name).isEmpty()) {
      return dispatched(owner, name);
    }
    return outer != null
        ? outer.unqualified(name)
        : declarations.declaredIn(declarations.classes(), name).stream()
            .filter(method -> method.getModifiers().getFlags().contains(Modifier.STATIC))
            .toList();
  }

  private List<MethodTree> overloads(
      List<MethodTree> named, List<? extends ExpressionTree> arguments) {
    return named.isEmpty()
        ? named
        : Overloads.choose(named, arguments.stream().map(this::typeOf).toList());
  }

  private TypeGuess typeOf(ExpressionTree expression) {
    TypeGuess type = known.get(expression);
    if (type == null) {
      type = guess(expression);
      known.put(expression, type);
    }
    return type;
  }

  private TypeGuess guess(ExpressionTree expression) {
    if (expression instanceof IdentifierTree word) {
      String name = word.getName().toString();
      return name.equals("this") ? TypeGuess.named(owner) : lookUp(name);
    } else if (expression instanceof MemberSelectTree select) {
      TypeGuess holder = typeOf(select.getExpression());
      String name = select.getIdentifier().toString();
      if (name.equals("this") || declarations.classes().contains(name)) {
        return name.equals("this") ? holder : TypeGuess.named(name);
      }
      return declarations
          .field(holder.name(), name)
          .map(field -> TypeGuess.written(field.getType()))
          .orElse(holder.name().isEmpty() ? TypeGuess.UNKNOWN : holder.element());
    } else if (expression instanceof MethodInvocationTree call) {
      return result(call);
    } else if (expression instanceof NewClassTree creation) {
      return TypeGuess.written(creation.getIdentifier());
    } else if (expression instanceof NewArrayTree array && array.getType() != null) {
      int dimensions = Math.max(1, array.getDimensions().size());
      return TypeGuess.named(TypeGuess.written(array.getType()).name() + "[]".repeat(dimensions));
    } else if (expression instanceof TypeCastTree cast) {
      return TypeGuess.written(cast.getType());
    } else if (expression instanceof ParenthesizedTree inner) {
      return typeOf(inner.getExpression());
    } else if (expression instanceof ArrayAccessTree access) {
      return typeOf(access.getExpression()).element();
    } else if (expression instanceof LiteralTree literal && literal.getValue() != null) {
      String kind = literal.getKind().name().replace("_LITERAL", "").toLowerCase(Locale.ROOT);
      return TypeGuess.named(kind.equals("string") ? "String" : kind);
    } else if (expression instanceof BinaryTree sum && sum.getKind() == Tree.Kind.PLUS) {
      TypeGuess left = typeOf(sum.getLeftOperand());
      TypeGuess right = typeOf(sum.getRightOperand());
      if (left.name().equals("String") || left.equals(right)) {
        return left;
      }
      return right.name().equals("String") ? right : TypeGuess.UNKNOWN;
    }
    return TypeGuess.written(expression);
  }

  private TypeGuess result(MethodInvocationTree call) {
    List<MethodTree> targets = targets(call);
    if (!targets.isEmpty()) {
      return TypeGuess.written(targets.get(0).getReturnType());
    }
    if (!(call.getMethodSelect() instanceof MemberSelectTree select)) {
      return TypeGuess.UNKNOWN;
    }
    if (select.getIdentifier().contentEquals("toString")
        || select.toString().startsWith("String.")) {
      return TypeGuess.named("String");
    }
    return TypeGuess.oneOf(
        Stream.concat(Stream.of(select.getExpression()), call.getArguments().stream())
            .map(this::typeOf));
  }

  /** A variable's type; a name that is no variable is a class or a package. */
  private TypeGuess lookUp(String name) {
    TypeGuess local = locals.get(name);
    if (local != null) {
      return local;
    }
    return declarations
        .field(owner, name)
        .map(field -> TypeGuess.written(field.getType()))
        .orElseGet(() -> outer == null ? TypeGuess.named(name) : outer.lookUp(name));
  }
}
