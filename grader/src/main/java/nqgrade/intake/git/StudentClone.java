package nqgrade.intake.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nqgrade.base.files.Digest;
import nqgrade.base.files.Trees;
import nqgrade.base.text.InputException;
import nqgrade.intake.tree.FileNames;

/** One student's clone, which holds every commit that they have handed in and shows the latest. */
public final class StudentClone {
  /** No filter of the instructor's runs on a student's files, and none is converted. */
  private static final String ATTRIBUTES = "* -filter -text -ident -working-tree-encoding\n";

  /**
   * How collecting went.
   *
   * @param commit the one that the folder now shows, if any
   * @param faults what went wrong, in words
   */
  public record Outcome(Optional<String> commit, List<String> faults) {}

  private final LimitedGit git;
  private final Set<String> fetched = new HashSet<>();

  private StudentClone(LimitedGit git) {
    this.git = git;
  }

  /**
   * Makes or updates the clone. A new one appears only once it has a commit to show.
   *
   * @param answers the student's entries in the form, the latest last
   * @param log a scratch file
   */
  public static Outcome collect(
      Path folder, List<CommitForm.Entry> answers, CloneLimits limits, Path log)
      throws IOException, InterruptedException {
    boolean isNew = Files.notExists(folder, LinkOption.NOFOLLOW_LINKS);
    if (!isNew && !Files.isDirectory(folder.resolve(".git"), LinkOption.NOFOLLOW_LINKS)) {
      return new Outcome(
          Optional.empty(), List.of(folder + " is there already, and is no clone; move it away"));
    }
    Path place = isNew ? folder.resolveSibling(".unfinished-" + folder.getFileName()) : folder;
    try {
      if (isNew) {
        Trees.delete(place);
        Files.createDirectories(place);
      }
      Outcome outcome =
          new StudentClone(new LimitedGit(place, limits, log)).update(place, isNew, answers);
      if (isNew && outcome.commit().isPresent()) {
        Files.move(place, folder);
      }
      return outcome;
    } finally {
      if (isNew) {
        Trees.delete(place);
      }
    }
  }

  private Outcome update(Path place, boolean isNew, List<CommitForm.Entry> answers)
      throws IOException, InterruptedException {
    Set<String> faults = new LinkedHashSet<>();
    Optional<String> latest = Optional.empty();
    try {
      if (isNew) {
        git.run("init", "--quiet", "--template=");
        git.run("config", "gc.pruneExpire", "never");
        Files.writeString(
            Files.createDirectories(place.resolve(".git/info")).resolve("attributes"), ATTRIBUTES);
      }
      for (CommitForm.Entry answer : answers) {
        try {
          latest = Optional.of(obtain(answer, faults));
          git.run("update-ref", "refs/handed-in/" + latest.get(), latest.get());
        } catch (InputException | LimitedGit.Failure e) {
          faults.add((answers.size() > 1 ? "line " + answer.line() + ": " : "") + e.getMessage());
          removeLeftovers(place);
        }
      }
      if (latest.isPresent()) {
        git.run("checkout", "--quiet", "--detach", latest.get());
        git.requireSmall();
      }
      return new Outcome(latest, List.copyOf(faults));
    } catch (LimitedGit.Failure e) {
      faults.add(String.valueOf(e.getMessage()));
      removeLeftovers(place);
      return new Outcome(Optional.empty(), List.copyOf(faults));
    }
  }

  /** The commit that an answer names; failing that, the latest of its branch. */
  private String obtain(CommitForm.Entry answer, Set<String> faults)
      throws IOException, InterruptedException, LimitedGit.Failure {
    RepositoryAddress address = RepositoryAddress.parse(answer.address());
    String remote =
        "refs/remotes/" + new Digest().add(address.identity()).hex().substring(0, 8) + "/";
    if (!fetched.contains(remote)) {
      git.fetch(
          address,
          List.of("+refs/heads/*:" + remote + "branches/*", "+HEAD:" + remote + "default"));
      git.requireSmall();
      fetched.add(remote);
    }
    if (!answer.commit().isEmpty()) {
      Optional<String> named =
          answer.digits().isEmpty() ? Optional.empty() : commitOf(address, answer.digits().get());
      if (named.isPresent()) {
        return named.get();
      }
      faults.add(
          "the repository has no commit "
              + FileNames.shown(answer.commit())
              + "; it may not have been pushed");
    }
    // A branch's name may have slashes, and a folder may follow it.
    for (int steps = 1; answer.commit().isEmpty() && steps <= address.within().size(); steps++) {
      Optional<String> tip =
          git.ask(
              "show-ref",
              "--verify",
              "--hash",
              remote + "branches/" + String.join("/", address.within().subList(0, steps)));
      if (tip.isPresent()) {
        return tip.get();
      }
    }
    if (answer.commit().isEmpty() && !address.within().isEmpty()) {
      faults.add(
          "the repository has no branch "
              + FileNames.shown(address.within().get(0))
              + ", so its default branch was taken");
    }
    return resolved(remote + "default")
        .orElseThrow(() -> new LimitedGit.Failure("its default branch has no commit"));
  }

  /** A server may still give a commit that no branch has, if it is asked for by its whole id. */
  private Optional<String> commitOf(RepositoryAddress address, String digits)
      throws IOException, InterruptedException, LimitedGit.Failure {
    if (resolved(digits).isEmpty()) {
      try {
        git.fetch(address, List.of(digits));
      } catch (LimitedGit.Failure absent) {
        return Optional.empty();
      }
    }
    return resolved(digits);
  }

  private Optional<String> resolved(String name)
      throws IOException, InterruptedException, LimitedGit.Failure {
    return git.ask("rev-parse", "--quiet", "--verify", name + "^{commit}");
  }

  /** What a git that was ended leaves behind would take room, or lock the next one out. */
  private static void removeLeftovers(Path place) throws IOException {
    Path own = place.resolve(".git");
    for (String name : Files.isDirectory(own) ? Trees.files(own) : List.<String>of()) {
      if (name.endsWith(".lock") || name.matches("objects/.*tmp_.*")) {
        Files.deleteIfExists(own.resolve(name));
      }
    }
  }
}
