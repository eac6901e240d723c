package nqgrade.output.similarity;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** The names that a submission declares. Its author chose them, unlike those of a library. */
final class DeclaredNames extends TreeScanner<@Nullable Void, @Nullable Void> {
  private static final Set<String> OF_OBJECT = Set.of("toString", "equals", "hashCode");

  private final Set<String> openMethods = new HashSet<>();
  private final Set<String> callbacks = new HashSet<>(OF_OBJECT);
  private final Set<String> types = new HashSet<>();
  private final Set<String> methods = new HashSet<>();
  private final Set<String> fields = new HashSet<>();

  DeclaredNames(Collection<CompilationUnitTree> units) {
    units.forEach(unit -> scan(unit, null));
  }

  boolean isType(String name) {
    return types.contains(name);
  }

  boolean isMethod(String name) {
    return methods.contains(name);
  }

  /** The entry points: {@code main}, and the methods that have one of these names. */
  Set<String> methodsAmong(Set<String> names) {
    return openMethods.stream()
        .filter(name -> name.equals("main") || names.contains(name))
        .collect(Collectors.toSet());
  }

  /** The methods that are not private. */
  Set<String> openMethods() {
    return openMethods;
  }

  /** The methods that a library may call. */
  Set<String> callbacks() {
    return callbacks;
  }

  boolean isField(String name) {
    return fields.contains(name);
  }

  @Override
  public @Nullable Void visitClass(ClassTree type, @Nullable Void unused) {
    types.add(type.getSimpleName().toString());
    for (Tree member : type.getMembers()) {
      if (member instanceof MethodTree method) {
        String name = method.getName().toString();
        Set<Modifier> flags = method.getModifiers().getFlags();
        methods.add(name);
        if (!flags.contains(Modifier.PRIVATE) && method.getReturnType() != null) {
          openMethods.add(name);
        }
        boolean inherits =
            type.getExtendsClause() != null
                || !type.getImplementsClause().isEmpty()
                || type.getSimpleName().isEmpty();
        if (!method.getModifiers().getAnnotations().isEmpty()
            || (inherits
                && !flags.contains(Modifier.STATIC)
                && (flags.contains(Modifier.PUBLIC) || flags.contains(Modifier.PROTECTED)))) {
          callbacks.add(name);
        }
      } else if (member instanceof VariableTree field) {
        fields.add(field.getName().toString());
      }
    }
    return super.visitClass(type, null);
  }
}
