package nqgrade.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import nqgrade.files.Scratch;
import nqgrade.files.Trees;
import org.jspecify.annotations.Nullable;

/**
 * A workspace in a cell. Ctrl-C closes it from another thread, after which nothing that it saw may
 * be taken for a fact about the submission.
 */
final class CellWorkspace implements Workspace {
  private interface Step<T> {
    T take() throws IOException, InterruptedException;
  }

  private interface Change {
    void make() throws IOException;
  }

  private final Cell cell;
  private final Limits limits;
  private final Scratch scratch;
  private final Tuning tuning;
  private final Consumer<CellWorkspace> onClose;
  private final Path control;
  private final WorkFiles files;
  private final Runner runner;
  private final AtomicBoolean cancelled = new AtomicBoolean();
  private @Nullable SavedFiles saved;
  private boolean closed;

  CellWorkspace(
      Cell cell,
      Environment environment,
      Scratch scratch,
      Tuning tuning,
      Consumer<CellWorkspace> onClose)
      throws IOException {
    this.cell = cell;
    limits = environment.limits();
    this.scratch = scratch;
    this.tuning = tuning;
    this.onClose = onClose;
    control = scratch.newFolder();
    files = new WorkFiles(cell);
    files.prepare();
    runner = new Runner(cell, environment, control, cancelled);
  }

  @Override
  public void copyIn(Path source, String name) throws IOException {
    change(() -> files.copyIn(source, name));
  }

  @Override
  public void write(String name, byte[] content) throws IOException {
    change(() -> files.write(name, content));
  }

  @Override
  public void setModified(String name, Instant time) throws IOException {
    change(() -> files.setModified(name, time));
  }

  @Override
  public void alias(String folderName) throws IOException {
    change(() -> files.alias(folderName));
  }

  @Override
  public void save() throws IOException {
    saved = guarded(() -> new SavedFiles(cell, Files.createTempDirectory(control, "saved")));
  }

  @Override
  public void restore() throws IOException {
    change(Objects.requireNonNull(saved)::restore);
  }

  @Override
  public Optional<String> unfoundedComplaint() {
    return runner.unfoundedComplaint();
  }

  @Override
  public String share(Path file) throws IOException {
    return guarded(() -> cell.share(file));
  }

  @Override
  public Outcome run(Launch launch) throws IOException {
    return guarded(
        () -> {
          Outcome outcome = runner.run(launch, tuning.shimsFor(launch, limits));
          files.prepare();
          return outcome;
        });
  }

  @Override
  public Kind kind(String name) throws IOException {
    return guarded(() -> files.kind(name));
  }

  @Override
  public InputStream read(String name) throws IOException {
    return guarded(() -> files.read(name));
  }

  @Override
  public List<String> files() throws IOException {
    return guarded(files::files);
  }

  @Override
  public void delete(String name) throws IOException {
    change(() -> files.delete(name));
  }

  /** Makes a running launch end and throw, without waiting for it. */
  void cancel() {
    cancelled.set(true);
  }

  @Override
  public void close() throws IOException {
    cancel();
    synchronized (this) {
      if (!closed) {
        closed = true;
        try (cell) {
          Trees.delete(control);
        } finally {
          onClose.accept(this);
        }
      }
    }
  }

  private void change(Change change) throws IOException {
    guarded(
        () -> {
          change.make();
          return change;
        });
  }

  private synchronized <T> T guarded(Step<T> step) throws IOException {
    try {
      requireOpen();
      T result = step.take();
      requireOpen();
      return result;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the run was interrupted");
    }
  }

  private void requireOpen() throws InterruptedIOException {
    scratch.requireOpen();
    if (cancelled.get() || Thread.currentThread().isInterrupted()) {
      throw new InterruptedIOException("the run was interrupted");
    }
  }
}
