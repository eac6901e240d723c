package nqgrade.sandbox.workspace;

import com.sun.source.tree.Tree.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.files.Trees;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.ToolShims;
import nqgrade.sandbox.Workspace;
import nqgrade.sandbox.launch.IsolatedJob;
import nqgrade.sandbox.launch.LaunchEnvironment;
import nqgrade.sandbox.launch.LaunchRunner;
import nqgrade.sandbox.launch.ProcessSettings;
import org.jspecify.annotations.Nullable;

/**
 * A workspace in an isolated job. Ctrl-C closes it from another thread; a launch that ends because
 * of that must not count against the submission.
 */
final class IsolatedWorkspace implements Workspace {
  private interface Step<T> {
    T take() throws IOException, InterruptedException;
  }

  private interface Change {
    void make() throws IOException;
  }

  private final IsolatedJob job;
  private final Limits limits;
  private final ScratchFolder scratch;
  private final ToolShims toolShims;
  private final Consumer<IsolatedWorkspace> onClose;
  private final Path control;
  private final WorkspaceFiles files;
  private final LaunchRunner runner;
  private final AtomicBoolean cancelled = new AtomicBoolean();
  private @Nullable WorkspaceBackup saved;
  private boolean closed;

  IsolatedWorkspace(
      IsolatedJob job,
      LaunchEnvironment environment,
      ProcessSettings settings,
      ScratchFolder scratch,
      ToolShims toolShims,
      Consumer<IsolatedWorkspace> onClose)
      throws IOException {
    this.job = job;
    limits = environment.limits();
    this.scratch = scratch;
    this.toolShims = toolShims;
    this.onClose = onClose;
    control = scratch.newFolder();
    files = new WorkspaceFiles(job);
    files.prepare();
    runner = new LaunchRunner(job, environment, settings, control, cancelled);
  }

  @Override
  public void copyIn(Path source, String name) throws IOException {
    change(() -> files.copyIn(source, name));
  }

  @Override
  public void write(String name, InputStream content) throws IOException {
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
    WorkspaceBackup older = saved;
    saved = guarded(() -> new WorkspaceBackup(job, Files.createTempDirectory(control, "saved")));
    if (older != null) {
      change(older::delete);
    }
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
    return guarded(() -> job.share(file));
  }

  @Override
  public void setVariable(String name, String value) {
    runner.setVariable(name, value);
  }

  @Override
  public Outcome run(Launch launch) throws IOException {
    return guarded(
        () -> {
          Outcome outcome = runner.run(launch, toolShims.shimsFor(limits));
          files.prepare();
          return outcome;
        });
  }

  @Override
  public Duration runningFor() {
    return runner.runningFor();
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
        try (job) {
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
