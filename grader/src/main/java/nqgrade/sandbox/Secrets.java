package nqgrade.sandbox;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import nqgrade.files.Digest;
import nqgrade.files.Trees;

/**
 * Closes files and folders to other users while we grade. A note of each old mode is written first.
 * Of the graders that share a secret, the last to leave restores it.
 */
final class Secrets implements Closeable {
  private static final String NOTE = "closed-";

  private static final String CLOSE =
      """
      note=$1 secret=$2
      while :; do
        exec 3>>"$note"
        flock -s 3 || exit
        if [ /proc/self/fd/3 -ef "$note" ]; then break; fi
      done
      if ! [ -s "$note" ]; then
        mode=$(stat -c %a "$secret") && printf '%s\\n%s\\000' "$mode" "$secret" >&3 || exit
      fi
      if chmod o= "$secret"; then hold closed; else hold open; fi
      if flock -n -x 3 && [ /proc/self/fd/3 -ef "$note" ] && read -r mode <"$note"; then
        chmod "$mode" "$secret"
        rm "$note"
      fi
      """;

  private static final int STICKY = 01000;

  private final List<Path> secrets;
  private final List<Path> needed;
  private final Map<Path, Keeper> keepers = new LinkedHashMap<>();
  private final SortedSet<Path> open = new TreeSet<>();

  /** No folder above one of the {@code needed} real paths is closed. */
  Secrets(List<Path> secrets, List<Path> needed) {
    this.secrets = secrets;
    this.needed = needed;
  }

  /** The real paths of those that exist, each folder before its content. */
  static SortedSet<Path> existing(List<Path> paths) throws IOException {
    SortedSet<Path> real = new TreeSet<>();
    for (Path path : paths) {
      if (Files.exists(path)) {
        real.add(path.toRealPath());
      }
    }
    return real;
  }

  /** Restores what stayed closed because a grader and its keepers all died at once. */
  static void restoreAfterCrash() throws IOException {
    for (Path note : Trees.children(Keeper.commonFolder())) {
      try {
        String[] fields =
            note.getFileName().toString().startsWith(NOTE)
                ? Files.readString(note).split("[\n\0]", -1)
                : new String[0];
        if (fields.length > 2) {
          Path secret = Path.of(fields[1]);
          if (existing(List.of(secret)).contains(secret)) {
            keep(secret).close();
          } else {
            Files.deleteIfExists(note);
          }
        }
      } catch (NoSuchFileException e) {
        // Its own keeper has just restored it.
      }
    }
  }

  /** Closes those that exist by now, and returns the ones that must stay open. */
  synchronized List<Path> closeAll() throws IOException {
    List<Path> closed = new ArrayList<>();
    for (Path secret : existing(secrets)) {
      if (open.contains(secret) || closed.stream().anyMatch(secret::startsWith)) {
        continue;
      }
      if (!keepers.containsKey(secret) && mayClose(secret)) {
        keepers.put(secret, keep(secret));
      }
      Keeper keeper = keepers.get(secret);
      (keeper != null && keeper.word().equals("closed") ? closed : open).add(secret);
    }
    return List.copyOf(open);
  }

  @Override
  public synchronized void close() throws IOException {
    for (Keeper keeper : keepers.values()) {
      keeper.close();
    }
  }

  private boolean mayClose(Path secret) throws IOException {
    return (Files.isDirectory(secret) || Files.isRegularFile(secret))
        && secret.getNameCount() > 0
        && !secret.equals(Path.of("/home"))
        && ((int) Files.getAttribute(secret, "unix:mode") & STICKY) == 0
        && needed.stream().noneMatch(path -> path.startsWith(secret));
  }

  private static Keeper keep(Path secret) throws IOException {
    Path note = Keeper.commonFolder().resolve(NOTE + new Digest().add(secret.toString()).hex());
    return Keeper.start(List.of(), CLOSE, note.toString(), secret.toString());
  }
}
