package nqgrade.sandbox;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import nqgrade.files.Scratch;

/** A sandbox that works. Closing it, or its scratch folder, ends all that runs in it. */
final class CellSandbox implements Sandbox {
  private final Confinement confinement;
  private final Jdk jdk;
  private final Scratch scratch;
  private final Tuning tuning;
  private final Set<CellWorkspace> workspaces = ConcurrentHashMap.newKeySet();
  private boolean closed;

  CellSandbox(Confinement confinement, Jdk jdk, Optional<Path> cache, Scratch scratch)
      throws IOException {
    this.confinement = confinement;
    this.jdk = jdk;
    this.scratch = scratch;
    tuning = new Tuning(jdk, confinement.jdkHome(jdk), cache, confinement.stage());
    scratch.closeFirst(this);
  }

  @Override
  public Isolation isolation() {
    return confinement.isolation();
  }

  @Override
  public String description() {
    return confinement.description();
  }

  @Override
  public synchronized Workspace open(Limits limits) throws IOException {
    if (closed) {
      throw new InterruptedIOException("nqgrade is stopping");
    }
    Cell cell = confinement.newCell(limits);
    try {
      Environment environment =
          new Environment(
              jdk, confinement.jdkHome(jdk), cell.path(), cell.seen(Cell.TEMPORARY), limits);
      CellWorkspace workspace =
          new CellWorkspace(cell, environment, scratch, tuning, workspaces::remove);
      workspaces.add(workspace);
      return workspace;
    } catch (IOException e) {
      cell.close();
      throw e;
    }
  }

  @Override
  public synchronized void close() throws IOException {
    if (closed) {
      return;
    }
    closed = true;
    workspaces.forEach(CellWorkspace::cancel);
    tuning.cancel();
    try (confinement) {
      for (CellWorkspace workspace : workspaces) {
        workspace.close();
      }
    }
  }
}
