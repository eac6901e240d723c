package nqgrade.output.similarity;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import nqgrade.base.files.AtomicFile;

/** The tokens of each submission by a digest of its sources, so that it is parsed only once. */
final class TokenCache {
  /** Raise this with any change to the file's layout, to the tokens or to how they are compared. */
  static final int FORMAT = 3;

  private TokenCache() {}

  /** Empty if the file is absent, damaged or of another format. */
  static Map<String, List<TokenFile>> read(Path file) {
    try (InputStream packed = Files.newInputStream(file);
        InputStream unpacked = new GZIPInputStream(packed)) {
      // Reading to the end checks the gzip checksum before any count in the file is trusted.
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(unpacked.readAllBytes()));
      Map<String, List<TokenFile>> cache = new HashMap<>();
      for (int works = in.readInt() == FORMAT ? in.readInt() : 0; works > 0; works--) {
        String key = in.readUTF();
        List<TokenFile> files = new ArrayList<>();
        for (int count = in.readInt(); count > 0; count--) {
          files.add(readFile(in));
        }
        cache.put(key, files);
      }
      return cache;
    } catch (IOException unreadable) {
      return Map.of();
    }
  }

  private static TokenFile readFile(DataInputStream in) throws IOException {
    String name = in.readUTF();
    String digest = in.readUTF();
    boolean parsed = in.readBoolean();
    int[] tokens = new int[in.readInt()];
    int[] lines = new int[tokens.length];
    for (int at = 0; at < tokens.length; at++) {
      tokens[at] = in.readInt();
      lines[at] = in.readInt();
    }
    return new TokenFile(name, digest, parsed, tokens, lines);
  }

  static void write(Path file, Map<String, List<TokenFile>> cache) throws IOException {
    AtomicFile.write(
        file,
        stream -> {
          try (DataOutputStream out =
              new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(stream)))) {
            out.writeInt(FORMAT);
            out.writeInt(cache.size());
            for (Map.Entry<String, List<TokenFile>> work : new TreeMap<>(cache).entrySet()) {
              out.writeUTF(work.getKey());
              out.writeInt(work.getValue().size());
              for (TokenFile tokens : work.getValue()) {
                writeFile(out, tokens);
              }
            }
          }
        });
  }

  private static void writeFile(DataOutputStream out, TokenFile file) throws IOException {
    out.writeUTF(file.name());
    out.writeUTF(file.digest());
    out.writeBoolean(file.parsed());
    out.writeInt(file.size());
    for (int at = 0; at < file.size(); at++) {
      out.writeInt(file.token(at));
      out.writeInt(file.line(at));
    }
  }
}
