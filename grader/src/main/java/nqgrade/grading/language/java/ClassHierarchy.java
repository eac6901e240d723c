package nqgrade.grading.language.java;

import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * What a submission's classes inherit, from each other and from Java's library. A method's
 * signature is its name followed by its descriptor.
 */
final class ClassHierarchy {
  /** Keeps a contrived chain of classes cheap. */
  private static final int MOST_SUPERTYPES = 100;

  private final Map<String, ClassNode> classes;
  private final Map<String, CompiledMethod> declared = new HashMap<>();
  private final Map<String, Set<String>> supertypes = new HashMap<>();
  private final Map<String, Set<String>> librarySignatures = new HashMap<>();

  ClassHierarchy(Map<String, ClassNode> classes) {
    this.classes = classes;
    for (CompiledMethod method : methods()) {
      declared.put(method.type().name + "." + method.node().name + method.node().desc, method);
    }
  }

  Collection<ClassNode> classes() {
    return classes.values();
  }

  List<CompiledMethod> methods() {
    return classes.values().stream()
        .flatMap(type -> type.methods.stream().map(node -> new CompiledMethod(type, node)))
        .toList();
  }

  /** Whether the class is in the submission, and not in a library. */
  boolean contains(String type) {
    return classes.containsKey(type);
  }

  Optional<CompiledMethod> declared(String type, String signature) {
    return Optional.ofNullable(declared.get(type + "." + signature));
  }

  /** The method that a class declares or inherits; empty if that is a library's. */
  Optional<CompiledMethod> resolve(String type, String signature) {
    String next = type;
    for (int depth = 0; next != null && depth < MOST_SUPERTYPES; depth++) {
      Optional<CompiledMethod> declaredHere = declared(next, signature);
      ClassNode node = classes.get(next);
      if (declaredHere.isPresent()
          || (node == null && librarySignatures(next).contains(signature))) {
        return declaredHere;
      }
      next = node == null ? null : node.superName;
    }
    return supertypes(type).stream()
        .flatMap(parent -> declared(parent, signature).stream())
        .filter(method -> !method.is(Opcodes.ACC_ABSTRACT | Opcodes.ACC_STATIC))
        .reduce((one, other) -> isSubtype(other.type().name, one.type().name) ? other : one);
  }

  /** The methods of a class that override a library's, so that the library can call them. */
  List<CompiledMethod> callbacks(String type) {
    return supertypes(type).stream()
        .filter(parent -> !contains(parent))
        .flatMap(parent -> librarySignatures(parent).stream())
        .distinct()
        .sorted()
        .flatMap(signature -> resolve(type, signature).stream())
        .toList();
  }

  /** The methods of an anonymous or local class, and none of any other. */
  List<CompiledMethod> methodsIfAnonymous(String type) {
    ClassNode node = classes.get(type);
    return node == null || node.outerClass == null
        ? List.of()
        : node.methods.stream().map(method -> new CompiledMethod(node, method)).toList();
  }

  boolean isSubtype(String type, String parent) {
    return supertypes(type).contains(parent);
  }

  /** The class itself and all above it, nearest first. */
  Set<String> supertypes(String type) {
    return supertypes.computeIfAbsent(type, this::findSupertypes);
  }

  private Set<String> findSupertypes(String type) {
    Set<String> found = new LinkedHashSet<>();
    Deque<String> waiting = new ArrayDeque<>(List.of(type));
    while (!waiting.isEmpty() && found.size() < MOST_SUPERTYPES) {
      String next = waiting.remove();
      if (found.add(next)) {
        waiting.addAll(parents(next));
      }
    }
    return found;
  }

  private List<String> parents(String type) {
    ClassNode node = classes.get(type);
    if (node != null) {
      return Stream.concat(Stream.ofNullable(node.superName), node.interfaces.stream()).toList();
    }
    List<String> parents = new ArrayList<>();
    JdkClasses.find(type)
        .ifPresent(
            library ->
                Stream.concat(
                        Stream.ofNullable(library.getSuperclass()),
                        Stream.of(library.getInterfaces()))
                    .forEach(parent -> parents.add(Type.getInternalName(parent))));
    return parents;
  }

  private Set<String> librarySignatures(String type) {
    return librarySignatures.computeIfAbsent(
        type,
        name ->
            JdkClasses.find(name).stream()
                .flatMap(library -> Stream.of(library.getDeclaredMethods()))
                .filter(ClassHierarchy::canBeOverridden)
                .map(method -> method.getName() + Type.getMethodDescriptor(method))
                .collect(Collectors.toSet()));
  }

  private static boolean canBeOverridden(Method method) {
    return (method.getModifiers() & Opcodes.ACC_STATIC) == 0
        && (method.getModifiers() & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0;
  }
}
