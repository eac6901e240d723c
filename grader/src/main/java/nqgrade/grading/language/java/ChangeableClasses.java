package nqgrade.grading.language.java;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import nqgrade.base.source.BuildOutput;
import nqgrade.base.source.ClassFiles;
import nqgrade.sandbox.Workspace;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.objectweb.asm.tree.ClassNode;

/**
 * The classes that a build made from a student's Java, which can be replaced by changed copies.
 * Each change undoes the one before it, and is saved as the state that later launches start from.
 */
public final class ChangeableClasses {

  private static final int LARGEST_JAR = 16 << 20;

  private final Workspace workspace;
  private final String product;
  private final byte[] jar;

  /**
   * By the name of each class, its files: one in the jar and one beside it, or just one of those.
   */
  private final Map<String, List<BuildOutput.ClassFile>> files = new TreeMap<>();

  private final List<Mutant> mutants = new ArrayList<>();

  private ChangeableClasses(Workspace workspace, String product, byte[] jar) {
    this.workspace = workspace;
    this.product = product;
    this.jar = jar;
  }

  /**
   * Empty if there is no such class with line numbers, or the classes are damaged or too large.
   *
   * @param built a workspace that has been saved since its build
   * @param provided the course's files and folders, whose classes are left alone
   */
  public static Optional<ChangeableClasses> in(Workspace built, String product, List<Path> provided)
      throws IOException {
    built.restore();
    byte[] jar = new byte[0];
    if (product.endsWith(".jar") && built.kind(product) == Workspace.Kind.FILE) {
      try (InputStream in = built.read(product)) {
        jar = in.readNBytes(LARGEST_JAR);
      }
    }
    BuildOutput output =
        new BuildOutput(built.files(), product, built::read, CompiledClasses.MAX_BYTES);
    if (!output.isWhole() || jar.length == LARGEST_JAR) {
      return Optional.empty();
    }
    ChangeableClasses classes = new ChangeableClasses(built, product, jar);
    ClassOrigins origins = new ClassOrigins(built, provided);
    try {
      for (BuildOutput.ClassFile file : output.classFiles()) {
        classes.add(file, origins);
      }
    } catch (RuntimeException | StackOverflowError notAClass) {
      return Optional.empty();
    }
    return Optional.of(classes).filter(found -> !found.mutants.isEmpty());
  }

  /** In the order of the classes, and of the code within each. */
  public List<Mutant> mutants() {
    return List.copyOf(mutants);
  }

  public void install(Mutant mutant) throws IOException {
    install(
        type -> {
          if (type.name.equals(mutant.className())) {
            mutant.applyTo(type);
          }
        },
        Map.of());
  }

  /** Installs classes that count what they do, and returns what reads the counts. */
  public CountingCode installCounting() throws IOException {
    CountingCode counting = new CountingCode();
    install(counting::addTo, CountingCode.support());
    return counting;
  }

  private void add(BuildOutput.ClassFile file, ClassOrigins origins) {
    ClassNode type = ClassFiles.read(file.bytes());
    if (origins.isStudents(type) && file.path().endsWith(type.name + ".class")) {
      if (!files.containsKey(type.name)) {
        mutants.addAll(Mutant.of(type));
      }
      files.computeIfAbsent(type.name, name -> new ArrayList<>()).add(file);
    }
  }

  /** {@code added} are more class files, by their paths on the class path. */
  private void install(Consumer<ClassNode> change, Map<String, byte[]> added) throws IOException {
    Map<String, byte[]> inJar = new HashMap<>(added);
    Map<String, byte[]> loose = new HashMap<>();
    files.forEach(
        (name, copies) -> {
          ClassNode type = ClassFiles.read(copies.get(0).bytes());
          change.accept(type);
          byte[] changed = ClassFiles.write(type);
          for (BuildOutput.ClassFile copy : copies) {
            (copy.inJar() ? inJar : loose).put(copy.path(), changed);
            if (!copy.inJar()) {
              String root =
                  copy.path().substring(0, copy.path().length() - (name + ".class").length());
              added.forEach((path, bytes) -> loose.put(root + path, bytes));
            }
          }
        });
    workspace.restore();
    for (Map.Entry<String, byte[]> file : loose.entrySet()) {
      workspace.write(file.getKey(), file.getValue());
    }
    if (jar.length > 0) {
      workspace.write(product, jarWith(inJar));
    }
    workspace.save();
  }

  /** The other entries are copied as they are compressed, so that none can swell. */
  private byte[] jarWith(Map<String, byte[]> entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipFile old = ZipFile.builder().setByteArray(jar).get();
        ZipArchiveOutputStream changed = new ZipArchiveOutputStream(bytes)) {
      old.copyRawEntries(changed, entry -> !entries.containsKey(entry.getName()));
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        changed.putArchiveEntry(new ZipArchiveEntry(entry.getKey()));
        changed.write(entry.getValue());
        changed.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }
}
