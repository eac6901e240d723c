package nqgrade.grading.language.java;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * The calls that a program can make from where it starts, by rapid type analysis: a virtual call
 * leads only to the methods of classes that reachable code creates.
 */
final class CallGraph {
  private static final int MOST_STEPS = 5_000_000;

  /** Callbacks that an object is made for, and that whoever makes it may well wait for. */
  private static final String TASKS = "run|call|compute|apply.*|accept|test";

  private static final String COMPARISONS = "compare|compareTo";

  /** Whether the callee runs while the caller waits for it, which is what recursion needs. */
  enum Nesting {
    SURE,
    POSSIBLE,
    NEVER
  }

  /**
   * One way from a method to another.
   *
   * @param line in the caller's source, or 0 if unknown
   * @param guessed whether nothing shows that the callee is used, though it could be
   */
  record Call(
      CompiledMethod caller, int line, CompiledMethod callee, Nesting nesting, boolean guessed) {}

  /** The program is too large for its calls to be followed in a reasonable time. */
  static final class TooManyCallsException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** A lambda or method reference, with the interface and the method that it implements. */
  private record Lambda(String type, String name, Handle body) {}

  private final ClassHierarchy hierarchy;
  private final boolean allCode;
  private final Set<CompiledMethod> roots = new LinkedHashSet<>();
  private final Set<String> created = new LinkedHashSet<>();
  private final Set<Lambda> lambdas = new LinkedHashSet<>();
  private final Map<CompiledMethod, List<Call>> calls = new LinkedHashMap<>();
  private boolean anyMethodMayRun;
  private int steps;

  /** The calls of a program that starts at these points. */
  static CallGraph from(ClassHierarchy hierarchy, EntryPoints entry) {
    return new CallGraph(hierarchy, entry, false);
  }

  /** The calls in all the code, used or not, as if there were objects of every class. */
  static CallGraph ofAllCode(ClassHierarchy hierarchy) {
    return new CallGraph(hierarchy, new EntryPoints(List.of(), ""), true);
  }

  /** Throws {@link TooManyCallsException} if the program is too large to follow. */
  private CallGraph(ClassHierarchy hierarchy, EntryPoints entry, boolean allCode) {
    this.hierarchy = hierarchy;
    this.allCode = allCode;
    anyMethodMayRun = entry.mainClass().isEmpty();
    for (CompiledMethod method : entry.methods()) {
      String type = entry.mainClass().isEmpty() ? method.type().name : entry.mainClass();
      roots.add(method);
      roots.addAll(initialisers(type));
      if (!entry.mainClass().isEmpty() && !method.is(Opcodes.ACC_STATIC)) {
        created.add(type);
        hierarchy.declared(type, "<init>()V").ifPresent(roots::add);
      }
    }
    // Each new class or lambda may be one more target of a call that was already followed.
    int known;
    do {
      known = knowledge();
      follow();
    } while (known != knowledge());
  }

  /** Every method that may run. */
  Set<CompiledMethod> methods() {
    return calls.keySet();
  }

  List<Call> madeBy(CompiledMethod method) {
    return calls.getOrDefault(method, List.of());
  }

  /** The methods that the program gets to without a guessed call. */
  Set<CompiledMethod> reachedWithoutGuessing() {
    Set<CompiledMethod> reached = new LinkedHashSet<>(roots);
    Deque<CompiledMethod> waiting = new ArrayDeque<>(roots);
    while (!waiting.isEmpty()) {
      for (Call call : madeBy(waiting.remove())) {
        if (!call.guessed() && reached.add(call.callee())) {
          waiting.add(call.callee());
        }
      }
    }
    return reached;
  }

  /**
   * Whether some method may call itself. It removes uncalled methods until only cycles are left.
   */
  boolean hasCycle() {
    Map<CompiledMethod, Integer> callers = new HashMap<>();
    methods().stream()
        .flatMap(this::nestedIn)
        .forEach(callee -> callers.merge(callee, 1, Integer::sum));
    Deque<CompiledMethod> uncalled = new ArrayDeque<>(methods());
    uncalled.removeIf(callers::containsKey);
    while (!uncalled.isEmpty()) {
      for (CompiledMethod callee : nestedIn(uncalled.remove()).toList()) {
        if (callers.merge(callee, -1, Integer::sum) == 0) {
          callers.remove(callee);
          uncalled.add(callee);
        }
      }
    }
    return !callers.isEmpty();
  }

  private Stream<CompiledMethod> nestedIn(CompiledMethod caller) {
    return madeBy(caller).stream()
        .filter(call -> call.nesting() != Nesting.NEVER)
        .map(Call::callee);
  }

  /** Grows whenever following the calls has shown a new class or lambda. */
  private int knowledge() {
    return created.size() + lambdas.size() + (anyMethodMayRun ? 1 : 0);
  }

  private void follow() {
    calls.clear();
    Deque<CompiledMethod> waiting = new ArrayDeque<>(roots);
    if (anyMethodMayRun) {
      waiting.addAll(hierarchy.methods());
      hierarchy.classes().stream()
          .filter(type -> allCode || (type.access & Opcodes.ACC_ABSTRACT) == 0)
          .forEach(type -> created.add(type.name));
    }
    while (!waiting.isEmpty()) {
      CompiledMethod method = waiting.remove();
      if (!calls.containsKey(method)) {
        List<Call> found = new MethodScan(method).calls();
        calls.put(method, found);
        found.forEach(call -> waiting.add(call.callee()));
      }
    }
  }

  private List<CompiledMethod> initialisers(String type) {
    return hierarchy.contains(type)
        ? hierarchy.supertypes(type).stream()
            .flatMap(parent -> hierarchy.declared(parent, "<clinit>()V").stream())
            .toList()
        : List.of();
  }

  private void spend(int work) {
    steps += work;
    if (steps > MOST_STEPS) {
      throw new TooManyCallsException();
    }
  }

  /** Finds the calls in one method, given the classes and lambdas that are known so far. */
  private final class MethodScan {
    private final CompiledMethod caller;
    private final List<Call> found = new ArrayList<>();
    private int line;

    MethodScan(CompiledMethod caller) {
      this.caller = caller;
    }

    List<Call> calls() {
      spend(caller.node().instructions.size());
      caller.node().instructions.forEach(this::scan);
      return found;
    }

    private void scan(AbstractInsnNode instruction) {
      if (instruction instanceof LineNumberNode number) {
        line = number.line;
      } else if (instruction instanceof FieldInsnNode field) {
        initialise(field.owner);
      } else if (instruction instanceof MethodInsnNode call) {
        scanCall(call);
      } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
        Instructions.lambdaBody(dynamic).ifPresent(body -> scanLambda(dynamic, body));
      }
      for (String type : Instructions.turnedIntoText(caller, instruction)) {
        callVirtual(type, "toString()Ljava/lang/String;", Nesting.SURE);
      }
    }

    private void scanCall(MethodInsnNode call) {
      String signature = call.name + call.desc;
      if (call.getOpcode() == Opcodes.INVOKESTATIC || call.getOpcode() == Opcodes.INVOKESPECIAL) {
        callDirect(call.owner, signature, Nesting.SURE);
        boolean constructsParent =
            caller.node().name.equals("<init>")
                && hierarchy.isSubtype(caller.type().name, call.owner);
        if (call.name.equals("<init>") && (!constructsParent || createsAnother(call.owner))) {
          create(call.owner);
        }
        return;
      }
      callVirtual(call.owner, signature, Nesting.SURE);
      callLambdas(call.owner, signature, new HashSet<>());
      anyMethodMayRun |=
          call.owner.matches("java/lang/(Class|reflect/\\w+|invoke/MethodHandle)")
              && call.name.matches("invoke.*|newInstance");
    }

    /** Tells `new Parent()` in a constructor from `super()` or `this()`. */
    private boolean createsAnother(String type) {
      spend(caller.node().instructions.size());
      for (AbstractInsnNode instruction : caller.node().instructions) {
        if (instruction instanceof TypeInsnNode creation
            && creation.getOpcode() == Opcodes.NEW
            && creation.desc.equals(type)) {
          return true;
        }
      }
      return false;
    }

    private void scanLambda(InvokeDynamicInsnNode making, Handle body) {
      lambdas.add(new Lambda(Type.getReturnType(making.desc).getInternalName(), making.name, body));
      callHandle(body, Instructions.isRunAtOnce(making) ? Nesting.SURE : Nesting.POSSIBLE);
      if (body.getTag() == Opcodes.H_INVOKEINTERFACE) {
        callLambdas(body.getOwner(), body.getName() + body.getDesc(), new HashSet<>());
      }
    }

    private void callHandle(Handle body, Nesting nesting) {
      String signature = body.getName() + body.getDesc();
      switch (body.getTag()) {
        case Opcodes.H_INVOKEVIRTUAL, Opcodes.H_INVOKEINTERFACE ->
            callVirtual(body.getOwner(), signature, nesting);
        case Opcodes.H_NEWINVOKESPECIAL -> {
          create(body.getOwner());
          callDirect(body.getOwner(), signature, nesting);
        }
        default -> callDirect(body.getOwner(), signature, nesting);
      }
    }

    private void callDirect(String owner, String signature, Nesting nesting) {
      if (hierarchy.contains(owner)) {
        initialise(owner);
        hierarchy
            .declared(owner, signature)
            .or(() -> hierarchy.resolve(owner, signature))
            .ifPresent(callee -> add(callee, nesting, false));
      }
    }

    /** The call is sure only if every object that could receive it has the same method. */
    private void callVirtual(String owner, String signature, Nesting nesting) {
      if (hierarchy.declared(owner, signature).filter(m -> m.is(Opcodes.ACC_PRIVATE)).isPresent()) {
        callDirect(owner, signature, nesting);
        return;
      }
      spend(created.size());
      Set<Optional<CompiledMethod>> targets = new LinkedHashSet<>();
      for (String type : created) {
        if (hierarchy.isSubtype(type, owner)) {
          targets.add(hierarchy.resolve(type, signature));
        }
      }
      boolean onLambda = false;
      for (Lambda lambda : lambdasOf(owner)) {
        if (signature.startsWith(lambda.name() + "(")) {
          onLambda = true;
        }
        // A default method of the lambda's interface.
        hierarchy.resolve(lambda.type(), signature).map(Optional::of).ifPresent(targets::add);
      }
      // A check, or code that is reached by reflection, may bring an implementation of its own.
      boolean open =
          anyMethodMayRun
              && hierarchy
                  .resolve(owner, signature)
                  .filter(m -> !m.is(Opcodes.ACC_ABSTRACT))
                  .isEmpty();
      boolean only = hierarchy.contains(owner) && targets.size() == 1 && !onLambda && !open;
      for (Optional<CompiledMethod> target : targets) {
        target.ifPresent(
            callee ->
                add(callee, only ? nesting : Nesting.POSSIBLE, owner.equals(Instructions.OBJECT)));
      }
    }

    private List<Lambda> lambdasOf(String type) {
      spend(lambdas.size());
      return lambdas.stream().filter(lambda -> hierarchy.isSubtype(lambda.type(), type)).toList();
    }

    /**
     * Adds a call of each lambda that may stand behind a method, also by way of a method reference.
     */
    private void callLambdas(String type, String signature, Set<Lambda> followed) {
      for (Lambda lambda : lambdasOf(type)) {
        if (signature.startsWith(lambda.name() + "(") && followed.add(lambda)) {
          Handle body = lambda.body();
          callHandle(body, Nesting.POSSIBLE);
          if (body.getTag() == Opcodes.H_INVOKEINTERFACE) {
            callLambdas(body.getOwner(), body.getName() + body.getDesc(), followed);
          }
        }
      }
    }

    private void create(String type) {
      if (!hierarchy.contains(type)) {
        return;
      }
      created.add(type);
      if (allCode) {
        // Whoever is handed an object of an anonymous class may call it, as with a lambda.
        hierarchy.methodsIfAnonymous(type).forEach(method -> add(method, Nesting.POSSIBLE, true));
      }
      for (CompiledMethod callback : hierarchy.callbacks(type)) {
        String name = callback.node().name;
        boolean isTask = name.matches(TASKS);
        add(
            callback,
            isTask ? Nesting.POSSIBLE : Nesting.NEVER,
            !isTask && !name.matches(COMPARISONS));
      }
    }

    /** A static initialiser runs once, so it is never part of a recursion. */
    private void initialise(String type) {
      initialisers(type).forEach(initialiser -> add(initialiser, Nesting.NEVER, false));
    }

    private void add(CompiledMethod callee, Nesting nesting, boolean guessed) {
      spend(1);
      found.add(new Call(caller, line, callee, nesting, guessed));
    }
  }
}
