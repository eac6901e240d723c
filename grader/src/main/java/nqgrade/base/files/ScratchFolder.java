package nqgrade.base.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import nqgrade.base.text.Words;

/**
 * A private temporary folder that goes away on close, on Ctrl-C and on SIGTERM. What a killed
 * process left is removed when the next one is created.
 */
public final class ScratchFolder implements Closeable {
  private static final String PREFIX = "nqgrade-scratch-";

  /**
   * Starts the names of this process's folders. The process id alone would not do, as in a
   * container it is often that of an earlier process that was killed.
   */
  private static final String OWN_PREFIX =
      PREFIX
          + ProcessHandle.current().pid()
          + "."
          + Long.toHexString(new Random().nextLong())
          + "-";

  private static final String LOCK = "lock";
  private static final Duration TIME_TO_LOCK = Duration.ofMinutes(10);

  private final Path root;
  private final FileChannel lock;
  private final Thread hook = new Thread(this::closeAtExit);
  private final Deque<Closeable> users = new ArrayDeque<>();
  private final AtomicInteger folders = new AtomicInteger();
  private volatile boolean closed;

  private ScratchFolder(Path root, FileChannel lock) {
    this.root = root;
    this.lock = lock;
  }

  /** A new one in $TMPDIR, or else in Java's temporary folder. */
  public static ScratchFolder create() throws IOException {
    String chosen = System.getenv().getOrDefault("TMPDIR", "");
    return under(Path.of(chosen.isEmpty() ? System.getProperty("java.io.tmpdir") : chosen));
  }

  /** A new one in the given folder. */
  public static ScratchFolder under(Path parent) throws IOException {
    ScratchFolder scratch;
    try {
      Path root =
          privateFolder(
              parent.toRealPath().resolve(OWN_PREFIX + Long.toHexString(new Random().nextLong())));
      // Lock the file before giving it its name, so that no other process takes the folder for
      // abandoned.
      Path fresh = root.resolve(LOCK + ".new");
      scratch =
          new ScratchFolder(
              root, FileChannel.open(fresh, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
      scratch.lock.lock();
      Files.move(fresh, root.resolve(LOCK));
    } catch (IOException e) {
      throw new IOException(
          "cannot make a temporary folder in %s: %s; set TMPDIR to a folder with free space"
              .formatted(parent, Words.reason(e)),
          e);
    }
    try {
      Runtime.getRuntime().addShutdownHook(scratch.hook);
    } catch (IllegalStateException exiting) {
      scratch.close();
      throw stopped();
    }
    scratch.sweep();
    return scratch;
  }

  public Path root() {
    return root;
  }

  /** A new, empty folder that only this user can enter. */
  public synchronized Path newFolder() throws IOException {
    requireOpen();
    return privateFolder(root.resolve(Integer.toString(folders.incrementAndGet())));
  }

  /** A copy of a folder of the course's material, under its name, with its links followed. */
  public Path copyOf(Path material) throws IOException {
    Path copy = newFolder().resolve(String.valueOf(material.getFileName()));
    Trees.copy(material, copy);
    return copy;
  }

  /** Has something that works in these folders closed before they are removed. */
  public synchronized void closeFirst(Closeable user) throws IOException {
    requireOpen();
    users.push(user);
  }

  /**
   * Throws once removal has begun. Ctrl-C removes the folders while other threads still run, so
   * what was read from them can be trusted only if this passes afterwards.
   */
  public void requireOpen() throws InterruptedIOException {
    if (closed) {
      throw stopped();
    }
  }

  @Override
  public void close() throws IOException {
    // A second caller waits here, so that the JVM does not exit halfway through.
    synchronized (hook) {
      synchronized (this) {
        if (closed) {
          return;
        }
        closed = true;
      }
      try (lock) {
        try {
          for (Closeable user : users) {
            user.close();
          }
        } finally {
          removeRoot();
        }
      }
    }
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      // The hook is running, or will find nothing to do.
    }
  }

  private void removeRoot() throws IOException {
    // Threads that have not yet noticed the shutdown may still add and remove files.
    for (int attempt = 1; Files.exists(root); attempt++) {
      try {
        remove(root);
      } catch (IOException | UncheckedIOException e) {
        if (attempt == 20) {
          throw e;
        }
      }
    }
  }

  private void closeAtExit() {
    try {
      close();
    } catch (IOException | UncheckedIOException e) {
      // The next nqgrade to start deletes what is left.
    }
  }

  private void sweep() {
    try (DirectoryStream<Path> others = Files.newDirectoryStream(root.getParent(), PREFIX + "*")) {
      for (Path other : others) {
        // Merely closing one of this process's own lock files would release its lock.
        if (!other.getFileName().toString().startsWith(OWN_PREFIX)) {
          removeIfAbandoned(other);
        }
      }
    } catch (IOException e) {
      // Leftovers cost only space.
    }
  }

  private void removeIfAbandoned(Path other) {
    try {
      if (!Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS)
          || !Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(root))) {
        return;
      }
      if (Files.exists(other.resolve(LOCK))) {
        try (FileChannel held = FileChannel.open(other.resolve(LOCK), StandardOpenOption.WRITE)) {
          if (held.tryLock() != null) {
            remove(other);
          }
        }
      } else if (Files.getLastModifiedTime(other)
          .toInstant()
          .isBefore(Instant.now().minus(TIME_TO_LOCK))) {
        remove(other);
      }
    } catch (IOException | UncheckedIOException | OverlappingFileLockException e) {
      // Another process is deleting it.
    }
  }

  /** The lock goes last, so that a removal that is cut short is taken up again. */
  private static void remove(Path root) throws IOException {
    for (Path child : Trees.children(root)) {
      if (!child.endsWith(LOCK)) {
        Trees.delete(child);
      }
    }
    Trees.delete(root);
  }

  private static Path privateFolder(Path path) throws IOException {
    return Files.createDirectory(path, PosixFilePermissions.asFileAttribute(Trees.PRIVATE));
  }

  private static InterruptedIOException stopped() {
    return new InterruptedIOException("nqgrade is stopping");
  }
}
