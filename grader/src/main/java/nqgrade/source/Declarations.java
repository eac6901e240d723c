package nqgrade.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes of a submission by simple name, with their members and their kin. */
final class Declarations {
  private final Map<String, List<MethodTree>> methods = new HashMap<>();
  private final Map<String, VariableTree> fields = new HashMap<>();
  private final Map<String, Set<String>> parents = new HashMap<>();
  private final Map<String, Set<String>> children = new HashMap<>();
  private final IdentityHashMap<ClassTree, String> names = new IdentityHashMap<>();
  private final Set<String> classes = new HashSet<>();

  Declarations(List<CompilationUnitTree> units) {
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitNewClass(NewClassTree creation, @Nullable Void unused) {
        if (creation.getClassBody() != null) {
          inherit(nameOf(creation.getClassBody()), creation.getIdentifier());
        }
        return super.visitNewClass(creation, null);
      }

      @Override
      public @Nullable Void visitClass(ClassTree type, @Nullable Void unused) {
        declare(type);
        return super.visitClass(type, null);
      }
    }.scan(units, null);
  }

  /** The simple name; an anonymous class is given one. */
  String nameOf(ClassTree type) {
    String written = type.getSimpleName().toString();
    return written.isEmpty() ? names.computeIfAbsent(type, t -> "#" + names.size()) : written;
  }

  Set<String> classes() {
    return classes;
  }

  Set<String> parents(String type) {
    return parents.getOrDefault(type, Set.of());
  }

  /** The methods of that name that the class declares or inherits, nearest first. */
  List<MethodTree> inherited(String type, String name) {
    return declaredIn(reach(type, parents), name);
  }

  /** The methods of that name in the class's subclasses. */
  List<MethodTree> overriding(String type, String name) {
    Set<String> below = reach(type, children);
    below.remove(type);
    return declaredIn(below, name);
  }

  List<MethodTree> declaredIn(Collection<String> types, String name) {
    return types.stream()
        .flatMap(type -> methods.getOrDefault(type + "." + name, List.of()).stream())
        .toList();
  }

  Optional<VariableTree> field(String type, String name) {
    return reach(type, parents).stream()
        .flatMap(owner -> Stream.ofNullable(fields.get(owner + "." + name)))
        .findFirst();
  }

  private void declare(ClassTree type) {
    String name = nameOf(type);
    classes.add(name);
    if (type.getExtendsClause() != null) {
      inherit(name, type.getExtendsClause());
    }
    type.getImplementsClause().forEach(parent -> inherit(name, parent));
    for (Tree member : type.getMembers()) {
      if (member instanceof MethodTree method) {
        methods.computeIfAbsent(name + "." + method.getName(), k -> new ArrayList<>()).add(method);
      } else if (member instanceof VariableTree field) {
        fields.put(name + "." + field.getName(), field);
      }
    }
  }

  private void inherit(String child, Tree written) {
    String parent = TypeGuess.written(written).name();
    parents.computeIfAbsent(child, key -> new LinkedHashSet<>()).add(parent);
    children.computeIfAbsent(parent, key -> new LinkedHashSet<>()).add(child);
  }

  /** The class itself and its nearest kin; the bound keeps a contrived hierarchy cheap. */
  private static Set<String> reach(String type, Map<String, Set<String>> links) {
    Set<String> reached = new LinkedHashSet<>();
    Deque<String> waiting = new ArrayDeque<>(List.of(type));
    while (!waiting.isEmpty() && reached.size() < 50) {
      String next = waiting.remove();
      if (reached.add(next)) {
        links.getOrDefault(next, Set.of()).stream().limit(50).forEach(waiting::add);
      }
    }
    return reached;
  }
}
