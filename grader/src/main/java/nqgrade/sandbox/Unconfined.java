package nqgrade.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import nqgrade.files.Scratch;
import nqgrade.files.Trees;

/** Runs launches as the user, each submission in a temporary folder of its own. */
final class Unconfined implements Confinement {
  private final Scratch scratch;
  private final Stage stage;
  private final boolean linux;

  private Unconfined(Scratch scratch, boolean linux) throws IOException {
    this.scratch = scratch;
    this.linux = linux;
    Path folder = scratch.newFolder();
    stage = new Stage(folder, folder);
  }

  static Unconfined open(Scratch scratch) throws IOException {
    return new Unconfined(
        scratch,
        Proc.stat("self").isPresent() && Host.find("setsid", Host.SYSTEM_PATH).isPresent());
  }

  /** As on macOS, whatever this system is. */
  static Unconfined portable(Scratch scratch) throws IOException {
    return new Unconfined(scratch, false);
  }

  @Override
  public Isolation isolation() {
    return Isolation.NONE;
  }

  @Override
  public String description() {
    return "none: time and output limits only; a submission can do all that you can, to your files"
        + " and on the network";
  }

  @Override
  public Stage stage() {
    return stage;
  }

  @Override
  public Cell newCell(Limits limits) throws IOException {
    return new Folder(scratch.newFolder(), linux);
  }

  @Override
  public void close() throws IOException {
    Trees.delete(stage.folder());
  }

  private record Folder(Path root, boolean usesLinux) implements Cell {
    @Override
    public List<String> entrance() {
      return List.of();
    }

    @Override
    public List<Path> path() {
      return Host.path();
    }

    @Override
    public ProcessTree newTree() {
      String mark = "HOME=" + seen(TEMPORARY) + "\0";
      String bytes = new String(mark.getBytes(UTF_8), StandardCharsets.ISO_8859_1);
      return usesLinux
          ? new LinuxTree(pid -> Proc.read(pid + "/environ").contains(bytes))
          : new PortableTree();
    }

    @Override
    public void handOver(Path file) {
      // Launches run as we do.
    }

    @Override
    public String share(Path file) throws IOException {
      return file.toRealPath().toString();
    }

    @Override
    public void close() throws IOException {
      Trees.delete(root);
    }
  }
}
