package nqgrade.source;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who may call whom. A node is a method's tree, or the name of a variable that holds a function.
 * Where types do not settle a call, every method that it could reach counts.
 */
final class CallGraph {
  /** Far beyond any homework; past it the graph is no longer built, and nothing is claimed. */
  private static final int MOST_WORK = 2_000_000;

  private final Map<Object, Set<Object>> callees = new HashMap<>();
  private final Declarations declarations;
  private long work;

  private record Place(Scope scope, Object caller) {}

  private CallGraph(Declarations declarations) {
    this.declarations = declarations;
  }

  static CallGraph of(List<CompilationUnitTree> units) {
    CallGraph graph = new CallGraph(new Declarations(units));
    graph.new Calls().scan(units, new Place(new Scope(graph.declarations, null, ""), ""));
    return graph;
  }

  /** Takes away callers that nobody calls until none is left, or only cycles are. */
  boolean hasCycle() {
    Map<Object, Integer> callers = new HashMap<>();
    callees.values().forEach(all -> all.forEach(callee -> callers.merge(callee, 1, Integer::sum)));
    Deque<Object> uncalled = new ArrayDeque<>(callees.keySet());
    uncalled.removeIf(callers::containsKey);
    while (!uncalled.isEmpty()) {
      for (Object callee : callees.getOrDefault(uncalled.remove(), Set.of())) {
        if (callers.merge(callee, -1, Integer::sum) == 0) {
          callers.remove(callee);
          uncalled.add(callee);
        }
      }
    }
    return !callers.isEmpty() || work > MOST_WORK;
  }

  private void add(Place place, Collection<?> targets) {
    work += targets.size() + declarations.classes().size();
    callees.computeIfAbsent(place.caller(), caller -> new HashSet<>()).addAll(targets);
  }

  private static String variableName(ExpressionTree expression) {
    if (expression instanceof ArrayAccessTree element) {
      return variableName(element.getExpression());
    }
    return "variable " + TypeGuess.written(expression).name();
  }

  private final class Calls extends TreeScanner<@Nullable Void, Place> {
    @Override
    public @Nullable Void scan(@Nullable Tree tree, Place place) {
      return work > MOST_WORK ? null : super.scan(tree, place);
    }

    @Override
    public @Nullable Void visitClass(ClassTree type, Place place) {
      if (type.getSimpleName().length() == 0) {
        add(place, type.getMembers());
      }
      Scope scope = new Scope(declarations, place.scope(), declarations.nameOf(type));
      return super.visitClass(type, new Place(scope, type));
    }

    @Override
    public @Nullable Void visitMethod(MethodTree method, Place place) {
      return super.visitMethod(method, new Place(place.scope().inner(), method));
    }

    @Override
    public @Nullable Void visitVariable(VariableTree variable, Place place) {
      place.scope().declare(variable);
      scanFunction("variable " + variable.getName(), variable.getInitializer(), place);
      return null;
    }

    @Override
    public @Nullable Void visitAssignment(AssignmentTree assignment, Place place) {
      scan(assignment.getVariable(), place);
      scanFunction(variableName(assignment.getVariable()), assignment.getExpression(), place);
      return null;
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree call, Place place) {
      add(place, place.scope().targets(call));
      if (call.getMethodSelect() instanceof MemberSelectTree select) {
        add(place, List.of(variableName(select.getExpression())));
      }
      return super.visitMethodInvocation(call, place);
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree creation, Place place) {
      add(place, place.scope().targets(creation));
      return super.visitNewClass(creation, place);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree reference, Place place) {
      String name = reference.getName().toString();
      add(place, place.scope().methods(reference.getQualifierExpression(), name));
      return super.visitMemberReference(reference, place);
    }

    /** A function's calls are made by whoever uses its variable, and by the code around it. */
    private void scanFunction(String variable, @Nullable ExpressionTree value, Place place) {
      if (value instanceof LambdaExpressionTree || value instanceof MemberReferenceTree) {
        add(place, List.of(variable));
        scan(value, new Place(place.scope(), variable));
      } else {
        scan(value, place);
      }
    }
  }
}
