package nqgrade.base.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarInputStream;
import java.util.zip.ZipEntry;

/**
 * Finds the class files that a build left, for the rules on code and for the JUnit checks alike.
 * Those in the build's jar come first, and then the others, the nearest to its product first. Of
 * two classes with one name, the first counts.
 */
public final class BuildOutput {
  /** Opens a file by its path in the build's folder. */
  public interface Opener {
    InputStream open(String path) throws IOException;
  }

  /**
   * One class file.
   *
   * @param path in the jar if {@code inJar}, and otherwise in the build's folder
   */
  @SuppressWarnings("ArrayRecordComponent") // Class files are never compared.
  public record ClassFile(String path, boolean inJar, byte[] bytes) {}

  private final Opener opener;
  private final List<ClassFile> classFiles = new ArrayList<>();
  private int bytesLeft;
  private String mainClass = "";
  private boolean whole = true;

  /**
   * Reads them all.
   *
   * @param files the paths of the files in the build's folder
   * @param product the path of the file that the build must make
   * @param mostBytes how much of all the class files together is read
   */
  public BuildOutput(Collection<String> files, String product, Opener opener, int mostBytes) {
    this.opener = opener;
    bytesLeft = mostBytes;
    if (product.endsWith(".jar")
        && files.stream()
            .anyMatch(file -> Path.of(file).normalize().equals(Path.of(product).normalize()))) {
      readJar(product);
    }
    files.stream()
        .filter(file -> file.endsWith(".class"))
        .sorted(Comparator.comparing(Path::of, nearestTo(Path.of(product))))
        .forEach(this::readFile);
  }

  public List<ClassFile> classFiles() {
    return List.copyOf(classFiles);
  }

  /** The class that the jar starts, with "/" after its package; or empty. */
  public String mainClass() {
    return mainClass;
  }

  /** False if the jar or a class file could not be read to its end. */
  public boolean isWhole() {
    return whole;
  }

  private void readJar(String product) {
    try (JarInputStream jar = new JarInputStream(opener.open(product), false)) {
      if (jar.getManifest() != null) {
        String named = jar.getManifest().getMainAttributes().getValue("Main-Class");
        mainClass = Objects.requireNonNullElse(named, "").strip().replace('.', '/');
      }
      for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
        if (entry.getName().endsWith(".class") && !entry.getName().startsWith("META-INF/")) {
          add(entry.getName(), true, jar);
        }
      }
    } catch (IOException | IllegalArgumentException damaged) {
      whole = false;
    }
  }

  private void readFile(String path) {
    try (InputStream in = opener.open(path)) {
      add(path, false, in);
    } catch (IOException unreadable) {
      whole = false;
    }
  }

  private void add(String path, boolean inJar, InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(bytesLeft);
    bytesLeft -= bytes.length;
    classFiles.add(new ClassFile(path, inJar, bytes));
  }

  private static Comparator<Path> nearestTo(Path product) {
    return Comparator.comparingInt((Path file) -> -sharedFolders(file, product))
        .thenComparingInt(Path::getNameCount)
        .thenComparing(Comparator.naturalOrder());
  }

  /** How many folders two paths have in common at their start. */
  private static int sharedFolders(Path file, Path product) {
    int count = 0;
    while (count < product.getNameCount() && file.startsWith(product.subpath(0, count + 1))) {
      count++;
    }
    return count;
  }
}
