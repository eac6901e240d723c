package nqgrade.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nqgrade.files.Scratch;
import nqgrade.files.Trees;

/** Isolation by Linux namespaces: each launch gets a small system of its own. */
final class Bubblewrap implements Confinement {
  /** Where a workspace's files lie. */
  enum Storage {
    /** In a file system of its own, whose size the kernel enforces. */
    MEMORY,
    /** In the scratch folder, where its size can only be watched. */
    DISK
  }

  private final String program;
  private final Storage storage;
  private final Scratch scratch;
  private final View view;
  private final Stage stage;
  private final Shares shares;

  Bubblewrap(Jdk jdk, List<Path> secrets, Scratch scratch, Storage storage) throws IOException {
    program =
        Host.find("bwrap")
            .orElseThrow(() -> new IOException("`bwrap` is not installed"))
            .toString();
    this.storage = storage;
    this.scratch = scratch;
    view = new View(jdk, Stream.concat(secrets.stream(), Stream.of(scratch.root())).toList());
    stage = new Stage(Modes.passage(scratch.newFolder()), View.OURS.resolve("tools"));
    shares = new Shares(scratch.newFolder());
  }

  @Override
  public Isolation isolation() {
    return Isolation.BUBBLEWRAP;
  }

  @Override
  public String description() {
    return "bubblewrap: no network, and none of your files but the system and the JDK, read-only;"
        + " submissions still share your kernel and CPUs"
        + (storage == Storage.DISK ? ", and their disk use is watched, not capped" : "");
  }

  @Override
  public Stage stage() {
    return stage;
  }

  @Override
  public Path jdkHome(Jdk jdk) {
    return view.jdkHome();
  }

  @Override
  public Cell newCell(Limits limits) throws IOException {
    BubblewrapCell cell =
        new BubblewrapCell(this, scratch.newFolder(), scratch.newFolder(), limits);
    try {
      cell.setUp(storage);
      return cell;
    } catch (IOException e) {
      cell.close();
      throw e;
    }
  }

  @Override
  public void close() throws IOException {
    Trees.delete(stage.folder());
  }

  String program() {
    return program;
  }

  View view() {
    return view;
  }

  Shares shares() {
    return shares;
  }
}
