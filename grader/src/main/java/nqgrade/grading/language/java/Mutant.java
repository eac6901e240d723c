package nqgrade.grading.language.java;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * One small change to one instruction of a compiled class.
 *
 * @param method the method's place among those of its class
 * @param instruction the instruction's place in that method
 * @param place the source file and line, as messages name them
 */
public record Mutant(String className, int method, int instruction, Change change, String place) {
  private static final Map<Integer, Integer> OTHER_BOUNDARY =
      bothWays(
          Opcodes.IFLT,
          Opcodes.IFLE,
          Opcodes.IFGT,
          Opcodes.IFGE,
          Opcodes.IF_ICMPLT,
          Opcodes.IF_ICMPLE,
          Opcodes.IF_ICMPGT,
          Opcodes.IF_ICMPGE);
  private static final Map<Integer, Integer> OPPOSITE =
      bothWays(
          Opcodes.IFEQ,
          Opcodes.IFNE,
          Opcodes.IFLT,
          Opcodes.IFGE,
          Opcodes.IFGT,
          Opcodes.IFLE,
          Opcodes.IF_ICMPEQ,
          Opcodes.IF_ICMPNE,
          Opcodes.IF_ICMPLT,
          Opcodes.IF_ICMPGE,
          Opcodes.IF_ICMPGT,
          Opcodes.IF_ICMPLE,
          Opcodes.IF_ACMPEQ,
          Opcodes.IF_ACMPNE,
          Opcodes.IFNULL,
          Opcodes.IFNONNULL);
  private static final Map<Integer, Integer> OTHER_SIGN =
      bothWays(Opcodes.IADD, Opcodes.ISUB, Opcodes.LADD, Opcodes.LSUB);

  /** The kinds of change. */
  public enum Change {
    BOUNDARY("a comparison gains or loses its =, as from < to <=", 1.0),
    ONE_MORE("a number is 1 more", 0.8),
    ONE_LESS("a number is 1 less", 0.6),
    OPPOSITE("a condition is negated", 0.4),
    SIGN("+ and - are exchanged", 0.2),
    VALUE_MORE("a variable or a new array gets 1 more", 0.5),
    VALUE_LESS("a variable or a new array gets 1 less", 0.3);

    private final String words;

    private final double likelihood;

    Change(String words, double likelihood) {
      this.likelihood = likelihood;
      this.words = words;
    }

    public String words() {
      return words;
    }

    /** A rough weight from 0 to 1, by which the commoner slips are tried first. */
    public double likelihood() {
      return likelihood;
    }

    public boolean isOfCondition() {
      return this == BOUNDARY || this == OPPOSITE;
    }
  }

  /** Every change that can be made in the code that was written for a class. */
  static List<Mutant> of(ClassNode type) {
    List<Mutant> mutants = new ArrayList<>();
    for (int method = 0; method < type.methods.size(); method++) {
      MethodNode node = type.methods.get(method);
      if (new CompiledMethod(type, node).isGenerated()) {
        continue;
      }
      int line = 0;
      for (int at = 0; at < node.instructions.size(); at++) {
        AbstractInsnNode instruction = node.instructions.get(at);
        line = instruction instanceof LineNumberNode number ? number.line : line;
        for (Change change : Change.values()) {
          if (line > 0 && changed(instruction, change).isPresent()) {
            mutants.add(new Mutant(type.name, method, at, change, ClassOrigins.place(type, line)));
          }
        }
      }
    }
    return mutants;
  }

  /** No change alters the shape of the stack, so the class's frames stay true. */
  void applyTo(ClassNode type) {
    InsnList code = type.methods.get(method).instructions;
    AbstractInsnNode old = code.get(instruction);
    if (change == Change.VALUE_MORE || change == Change.VALUE_LESS) {
      code.insertBefore(old, changed(old, change).orElseThrow());
      code.insertBefore(old, new InsnNode(Opcodes.IADD));
    } else {
      code.set(old, changed(old, change).orElseThrow());
    }
  }

  static boolean isCondition(AbstractInsnNode instruction) {
    return OPPOSITE.containsKey(instruction.getOpcode());
  }

  /**
   * The instruction that replaces the old one, or that is added to its operand; empty if the change
   * does not apply.
   */
  private static Optional<AbstractInsnNode> changed(AbstractInsnNode old, Change change) {
    return switch (change) {
      case BOUNDARY ->
          other(OTHER_BOUNDARY, old)
              .map(opcode -> new JumpInsnNode(opcode, ((JumpInsnNode) old).label));
      case OPPOSITE ->
          other(OPPOSITE, old).map(opcode -> new JumpInsnNode(opcode, ((JumpInsnNode) old).label));
      case SIGN -> other(OTHER_SIGN, old).map(InsnNode::new);
      case ONE_MORE -> number(old, 1);
      case ONE_LESS -> number(old, -1);
      case VALUE_MORE -> addend(old, Opcodes.ICONST_1);
      case VALUE_LESS -> addend(old, Opcodes.ICONST_M1);
    };
  }

  /** What to add to a value that is about to be stored, or to become the length of an array. */
  private static Optional<AbstractInsnNode> addend(AbstractInsnNode user, int constant) {
    boolean takesInt =
        Set.of(Opcodes.ISTORE, Opcodes.NEWARRAY, Opcodes.ANEWARRAY, Opcodes.MULTIANEWARRAY)
            .contains(user.getOpcode());
    // A constant, or a sum with one, is changed by the other kinds already.
    return takesInt
            && Set.of(
                    Opcodes.ILOAD,
                    Opcodes.IALOAD,
                    Opcodes.GETFIELD,
                    Opcodes.GETSTATIC,
                    Opcodes.INVOKEVIRTUAL)
                .contains(user.getPrevious().getOpcode())
        ? Optional.of(new InsnNode(constant))
        : Optional.empty();
  }

  private static Optional<Integer> other(Map<Integer, Integer> opcodes, AbstractInsnNode old) {
    return Optional.ofNullable(opcodes.get(old.getOpcode()));
  }

  private static Optional<AbstractInsnNode> number(AbstractInsnNode old, int difference) {
    int opcode = old.getOpcode();
    if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
      int value = opcode - Opcodes.ICONST_0 + difference;
      // Java compiles true and false as 1 and 0, so -1 and 2 could be no change at all.
      return isBoolean(old) && (value < 0 || value > 1)
          ? Optional.empty()
          : Optional.of(new LdcInsnNode(value));
    }
    return old instanceof IntInsnNode push && opcode != Opcodes.NEWARRAY
        ? Optional.of(new LdcInsnNode(push.operand + difference))
        : Optional.empty();
  }

  /**
   * Whether a constant is returned, stored in an array or chosen by a condition, as truth values
   * are.
   */
  private static boolean isBoolean(AbstractInsnNode constant) {
    AbstractInsnNode next = constant.getNext();
    while (next != null && next.getOpcode() < 0) {
      next = next.getNext();
    }
    return next != null
        && Set.of(Opcodes.IRETURN, Opcodes.BASTORE, Opcodes.GOTO).contains(next.getOpcode());
  }

  private static Map<Integer, Integer> bothWays(int... pairs) {
    Map<Integer, Integer> others = new HashMap<>();
    for (int i = 0; i < pairs.length; i++) {
      others.put(pairs[i], pairs[i ^ 1]);
    }
    return Map.copyOf(others);
  }
}
