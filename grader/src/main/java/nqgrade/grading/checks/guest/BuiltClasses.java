package nqgrade.grading.checks.guest;

import java.io.IOException;
import java.net.URL;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import nqgrade.base.source.BuildOutput;
import nqgrade.base.source.ClassFiles;
import nqgrade.grading.checks.protocol.ClassNames;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * The classes that a build left in the working folder, ready to be loaded. Each is known by the
 * name inside its file.
 */
final class BuiltClasses {
  private static final int MAX_BYTES = 64 << 20;

  /** One class. */
  static final class Entry {
    final byte[] bytes;

    /** The folder or jar from which a class path would reach it. */
    final URL root;

    /** Those that can carry something from one check to the next. */
    final List<String> staticFields;

    private Entry(byte[] bytes, URL root, List<String> staticFields) {
      this.bytes = bytes;
      this.root = root;
      this.staticFields = staticFields;
    }
  }

  private final Path folder;
  private final Map<String, Entry> classes = new TreeMap<>();
  private final Set<Path> roots = new LinkedHashSet<>();

  /** Leaves out each class whose name is {@code reserved} for a check's or a library's. */
  BuiltClasses(Path folder, String product, Predicate<String> reserved) throws IOException {
    this.folder = folder;
    // A class that cannot be read is left out, and the checks that need it say that it is missing.
    BuildOutput output =
        new BuildOutput(
            files(), product, path -> Files.newInputStream(folder.resolve(path)), MAX_BYTES);
    for (BuildOutput.ClassFile file : output.classFiles()) {
      add(file.bytes(), file.path(), file.inJar() ? folder.resolve(product) : null);
    }
    roots.add(folder);
    classes.keySet().removeIf(reserved);
  }

  /** The binary names. */
  Set<String> names() {
    return Collections.unmodifiableSet(classes.keySet());
  }

  @Nullable Entry get(String name) {
    return classes.get(name);
  }

  /** Where the program's resources may lie: beside its classes, and in the working folder. */
  List<Path> roots() {
    return List.copyOf(roots);
  }

  private void add(byte[] bytes, String path, @Nullable Path jar) throws IOException {
    ClassNode type;
    try {
      type = ClassFiles.readDeclarations(bytes);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError notAClass) {
      return;
    }
    if (type.name == null || (type.access & Opcodes.ACC_MODULE) != 0) {
      return;
    }
    String name = type.name.replace('/', '.');
    String usualPath = type.name + ".class";
    Path root = jar != null ? jar : folder;
    if (jar == null && path.endsWith("/" + usualPath)) {
      root = folder.resolve(path.substring(0, path.length() - usualPath.length()));
    }
    roots.add(root);
    classes.putIfAbsent(name, new Entry(bytes, root.toUri().toURL(), staticFields(name, type)));
  }

  private static List<String> staticFields(String name, ClassNode type) {
    int kind = Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ENUM;
    return type.fields.stream()
        .filter(field -> (field.access & kind) == Opcodes.ACC_STATIC && field.value == null)
        .map(field -> ClassNames.simpleNameOf(name).replace('$', '.') + "." + field.name)
        .toList();
  }

  private List<String> files() throws IOException {
    List<String> files = new ArrayList<>();
    Files.walkFileTree(
        folder,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (Files.isRegularFile(file)) {
              files.add(folder.relativize(file).toString());
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
            return FileVisitResult.CONTINUE;
          }
        });
    return files;
  }
}
