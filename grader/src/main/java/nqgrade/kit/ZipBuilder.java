package nqgrade.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import nqgrade.files.Trees;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** The files of a zip, gathered by name; a later one replaces an earlier. */
public final class ZipBuilder {
  private static final class Entry {
    private final byte[] bytes;
    private final boolean executable;

    Entry(byte[] bytes, boolean executable) {
      this.bytes = bytes;
      this.executable = executable;
    }
  }

  private final Map<String, Entry> entries = new TreeMap<>();

  private final Predicate<Path> leftOut;

  ZipBuilder(Predicate<Path> leftOut) {
    this.leftOut = leftOut;
  }

  /** Adds a file under a name, or a folder's files below it; "" is the top of the zip. */
  void add(String name, Path source) throws IOException {
    if (Files.isDirectory(source)) {
      for (String file : Trees.files(source)) {
        add(name.isEmpty() ? file : name + "/" + file, source.resolve(file));
      }
    } else if (!leftOut.test(source)) {
      entries.put(name, new Entry(Files.readAllBytes(source), Files.isExecutable(source)));
    }
  }

  void addText(String name, String text) {
    entries.put(name, new Entry(text.getBytes(UTF_8), false));
  }

  /** Adds text to the end of a file, which need not be there yet. */
  void appendText(String name, String text) {
    Entry old = entries.get(name);
    addText(name, old == null ? text : new String(old.bytes, UTF_8) + "\n" + text);
  }

  void addScript(String name, String text) {
    entries.put(name, new Entry(text.getBytes(UTF_8), true));
  }

  void removeIf(Predicate<String> unwanted) {
    entries.keySet().removeIf(unwanted);
  }

  public void writeTo(OutputStream out) throws IOException {
    ZipArchiveOutputStream zip = new ZipArchiveOutputStream(out);
    for (Map.Entry<String, Entry> file : entries.entrySet()) {
      ZipArchiveEntry entry = new ZipArchiveEntry(file.getKey());
      entry.setUnixMode(UnixStat.FILE_FLAG | (file.getValue().executable ? 0755 : 0644));
      // A zip's times have no zone. One in a student's future would make `make` complain.
      entry.setTimeLocal(LocalDateTime.of(2020, 1, 1, 0, 0));
      zip.putArchiveEntry(entry);
      zip.write(file.getValue().bytes);
      zip.closeArchiveEntry();
    }
    zip.finish();
  }
}
