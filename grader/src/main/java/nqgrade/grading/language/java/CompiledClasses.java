package nqgrade.grading.language.java;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import nqgrade.base.source.BuildOutput;
import nqgrade.base.source.ClassFiles;
import nqgrade.sandbox.Workspace;
import org.objectweb.asm.tree.ClassNode;

/** The classes that a build made, with their code, for analysis. */
final class CompiledClasses {
  static final int MAX_BYTES = 4 << 20;

  private final Map<String, ClassNode> classes = new TreeMap<>();
  private final String mainClass;

  /**
   * There are none if any class is damaged, or if they are too large together.
   *
   * @param runAsProgram whether a command starts it, and so uses only the jar if the build made
   *     one. JUnit checks see the classes outside the jar too
   */
  CompiledClasses(Workspace built, String product, boolean runAsProgram) throws IOException {
    boolean jarAlone =
        runAsProgram && product.endsWith(".jar") && built.kind(product) == Workspace.Kind.FILE;
    List<String> files = jarAlone ? List.of(product) : built.files();
    BuildOutput output = new BuildOutput(files, product, built::read, MAX_BYTES);
    mainClass = output.mainClass();
    if (!output.isWhole()) {
      return;
    }
    try {
      for (BuildOutput.ClassFile file : output.classFiles()) {
        ClassNode type = ClassFiles.readWithoutFrames(file.bytes());
        classes.putIfAbsent(type.name, type);
      }
    } catch (RuntimeException | StackOverflowError notAClass) {
      classes.clear();
    }
  }

  /** By their names, which have "/" between a package and its class. */
  Map<String, ClassNode> byName() {
    return classes;
  }

  /** The name of the class that the jar starts, or empty. */
  String mainClass() {
    return mainClass;
  }
}
