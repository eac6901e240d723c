package nqgrade.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A submission, ready to be fetched.
 *
 * @param answers this student's rows in the hand-in form; null if there is no form
 */
record HandIn(Parcel parcel, @Nullable List<Commits.Entry> answers, Signs signs, Path scratchFolder)
    implements Submission {
  @Override
  public String id() {
    return parcel.id();
  }

  @Override
  public String name() {
    return parcel.name();
  }

  @Override
  public Receipt fetch(Path folder) throws IOException {
    Files.createDirectories(folder);
    try (Scratch scratch = new Scratch(scratchFolder)) {
      return new Fetch(parcel, signs, Archives.ofHandIn(scratch)).into(folder, answers);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}
