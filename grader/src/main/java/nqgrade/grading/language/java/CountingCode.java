package nqgrade.grading.language.java;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqgrade.sandbox.Workspace;
import org.apache.commons.io.IOUtils;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Makes classes count which way each condition goes, and how often each recursive search is called.
 */
public final class CountingCode {
  private static final String COUNTER = Type.getInternalName(CounterFile.class);

  /**
   * For each condition, two consecutive counters: how often it was reached, and how often it fell
   * through.
   */
  private final List<Condition> conditions = new ArrayList<>();

  private final Map<String, Integer> counterOfSearch = new LinkedHashMap<>();
  private int counters;

  private record Condition(String className, int method, int instruction, int counter) {}

  /**
   * One of the two ways that a condition can go.
   *
   * @param method and {@code instruction} are as in a {@link Mutant}
   */
  public record Branch(String className, int method, int instruction, boolean jumps) {}

  /**
   * What one launch counted.
   *
   * @param calls by the description of each method that calls itself and changes some state
   */
  public record Counts(Set<Branch> taken, Map<String, Long> calls) {}

  CountingCode() {}

  /**
   * What the last launch in a workspace counted; empty if it left no counts, as when it is stopped.
   */
  public Optional<Counts> read(Workspace workspace) throws IOException {
    if (workspace.kind(CounterFile.NAME) != Workspace.Kind.FILE) {
      return Optional.empty();
    }
    LongBuffer counts;
    try (InputStream in = workspace.read(CounterFile.NAME)) {
      counts = ByteBuffer.wrap(in.readNBytes(counters * Long.BYTES)).asLongBuffer();
    }
    if (counts.capacity() < counters) {
      return Optional.empty();
    }
    Set<Branch> taken = new HashSet<>();
    for (Condition at : conditions) {
      long fellThrough = counts.get(at.counter() + 1);
      if (fellThrough > 0) {
        taken.add(new Branch(at.className(), at.method(), at.instruction(), false));
      }
      if (counts.get(at.counter()) > fellThrough) {
        taken.add(new Branch(at.className(), at.method(), at.instruction(), true));
      }
    }
    Map<String, Long> calls = new LinkedHashMap<>();
    counterOfSearch.forEach((method, counter) -> calls.put(method, counts.get(counter)));
    return Optional.of(new Counts(taken, calls));
  }

  /** The class that the counting code calls, by its path on a class path. */
  static Map<String, byte[]> support() throws IOException {
    return Map.of(COUNTER + ".class", IOUtils.resourceToByteArray("/" + COUNTER + ".class"));
  }

  void addTo(ClassNode type) {
    for (int method = 0; method < type.methods.size(); method++) {
      MethodNode node = type.methods.get(method);
      AbstractInsnNode[] code = node.instructions.toArray();
      for (int at = 0; at < code.length && counters + 2 < CounterFile.MOST_COUNTERS; at++) {
        if (Mutant.isCondition(code[at])) {
          conditions.add(new Condition(type.name, method, at, counters));
          node.instructions.insertBefore(code[at], count());
          node.instructions.insert(code[at], count());
        }
      }
      if (isSearch(type, node, code) && counters < CounterFile.MOST_COUNTERS) {
        counterOfSearch.put(new CompiledMethod(type, node).described(), counters);
        node.instructions.insert(count());
      }
    }
  }

  /**
   * A recursive method that only reads, such as a test for a safe square, may be called any number
   * of times.
   */
  private static boolean isSearch(ClassNode type, MethodNode method, AbstractInsnNode[] code) {
    Predicate<AbstractInsnNode> callsItself =
        step ->
            step instanceof MethodInsnNode call
                && call.owner.equals(type.name)
                && call.name.equals(method.name)
                && call.desc.equals(method.desc);
    Predicate<AbstractInsnNode> changesState =
        step ->
            (step.getOpcode() >= Opcodes.IASTORE && step.getOpcode() <= Opcodes.SASTORE)
                || (step instanceof MethodInsnNode call
                    && (call.desc.endsWith(")V") || call.name.matches("add|push|set")));
    return Stream.of(code).anyMatch(callsItself) && Stream.of(code).anyMatch(changesState);
  }

  private InsnList count() {
    InsnList call = new InsnList();
    call.add(new LdcInsnNode(counters++));
    call.add(new MethodInsnNode(Opcodes.INVOKESTATIC, COUNTER, "count", "(I)V"));
    return call;
  }
}
