package nqgrade.grading.checks.guest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import nqgrade.base.source.ClassFiles;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Does to a compiled check what settings do for Jupiter and JUnit 4 has no setting for: switches
 * off its wall-clock time limits and, if asked, its {@code @Ignore}. Each limit is kept as a
 * {@code @Timeout} of Jupiter's, which JUnit 4 ignores and the listing reads.
 */
final class JUnit4Rewriter {
  private static final String TEST = "Lorg/junit/Test;";
  private static final String IGNORE = "Lorg/junit/Ignore;";
  private static final String TIMEOUT = "org/junit/rules/Timeout";

  private static final String JUPITER_TIMEOUT = "Lorg/junit/jupiter/api/Timeout;";

  private JUnit4Rewriter() {}

  static byte[] rewrite(byte[] bytes, boolean runDisabled) {
    if (Stream.of(TEST, IGNORE, TIMEOUT).noneMatch(new String(bytes, ISO_8859_1)::contains)) {
      return bytes;
    }
    ClassNode type = ClassFiles.read(bytes);
    rewrite(type.visibleAnnotations, runDisabled);
    for (MethodNode method : type.methods) {
      rewrite(method.visibleAnnotations, runDisabled);
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof MethodInsnNode call && makesTimeoutRule(call, type)) {
          method.instructions.insert(call, replaceWithEndlessRule());
          long millis = method.name.equals("<clinit>") ? 0 : millisGivenTo(call);
          if (millis > 0) {
            type.visibleAnnotations =
                Objects.requireNonNullElseGet(type.visibleAnnotations, ArrayList::new);
            noteLimit(millis, type.visibleAnnotations);
          }
        }
      }
    }
    return ClassFiles.write(type);
  }

  private static void rewrite(@Nullable List<AnnotationNode> annotations, boolean runDisabled) {
    if (annotations == null) {
      return;
    }
    annotations.removeIf(annotation -> runDisabled && annotation.desc.equals(IGNORE));
    for (AnnotationNode annotation : List.copyOf(annotations)) {
      // The list holds each name followed by its value.
      int name = annotation.values == null ? -1 : annotation.values.indexOf("timeout");
      if (annotation.desc.equals(TEST) && name >= 0) {
        noteLimit((Long) annotation.values.set(name + 1, 0L), annotations);
      }
    }
  }

  private static void noteLimit(long millis, List<AnnotationNode> annotations) {
    if (annotations.stream().noneMatch(other -> other.desc.equals(JUPITER_TIMEOUT))) {
      AnnotationNode timeout = new AnnotationNode(JUPITER_TIMEOUT);
      timeout.visit("value", millis);
      timeout.visitEnum("unit", Type.getDescriptor(TimeUnit.class), TimeUnit.MILLISECONDS.name());
      annotations.add(timeout);
    }
  }

  /** The time that a Timeout rule is made with, or 0 if that is no constant. */
  private static long millisGivenTo(MethodInsnNode making) {
    AbstractInsnNode call = making;
    while (making.name.equals("build")
        && call != null
        && !(call instanceof MethodInsnNode step && step.name.equals("withTimeout"))) {
      call = call.getPrevious();
    }
    AbstractInsnNode amount = call == null ? null : call.getPrevious();
    TimeUnit unit = making.name.equals("seconds") ? TimeUnit.SECONDS : TimeUnit.MILLISECONDS;
    if (amount instanceof FieldInsnNode field
        && field.owner.equals(Type.getInternalName(TimeUnit.class))) {
      unit = TimeUnit.valueOf(field.name);
      amount = amount.getPrevious();
    }
    if (amount instanceof LdcInsnNode constant && constant.cst instanceof Number number) {
      return unit.toMillis(number.longValue());
    }
    if (amount instanceof IntInsnNode push) {
      return unit.toMillis(push.operand);
    }
    return amount != null && amount.getOpcode() == Opcodes.LCONST_1 ? unit.toMillis(1) : 0;
  }

  private static boolean makesTimeoutRule(MethodInsnNode call, ClassNode caller) {
    return call.desc.endsWith(")L" + TIMEOUT + ";")
        || (call.owner.equals(TIMEOUT)
            && call.name.equals("<init>")
            && !TIMEOUT.equals(caller.superName));
  }

  /** Swaps the rule on the stack for {@code Timeout.millis(0)}, which never times out. */
  private static InsnList replaceWithEndlessRule() {
    InsnList code = new InsnList();
    code.add(new InsnNode(Opcodes.POP));
    code.add(new InsnNode(Opcodes.LCONST_0));
    code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, TIMEOUT, "millis", "(J)L" + TIMEOUT + ";"));
    return code;
  }
}
