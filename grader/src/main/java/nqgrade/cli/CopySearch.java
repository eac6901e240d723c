package nqgrade.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.output.similarity.CopyDetection;
import nqgrade.output.similarity.EarlierSolutions;
import nqgrade.output.similarity.SimilarityReport;
import nqgrade.results.course.ClassGrades;
import nqgrade.results.course.GradingSettings;
import nqgrade.results.folder.ResultsFolder;

/** The part of {@code grade} that looks for copies, and says what it found. */
final class CopySearch {
  private final Optional<Path> earlierFolder;
  private final EarlierSolutions earlier;
  private final Terminal terminal;

  /**
   * Reads the earlier solutions, so that a mistake in {@code --earlier} is refused before grading.
   *
   * @param classFolders the submissions and results of this class
   */
  CopySearch(
      GradingSettings settings, List<Path> classFolders, ScratchFolder scratch, Terminal terminal)
      throws IOException {
    this.terminal = terminal;
    earlierFolder = settings.get(GradingSettings.EARLIER, CopySearch::existing);
    earlier =
        earlierFolder.isEmpty()
            ? EarlierSolutions.NONE
            : EarlierSolutions.read(
                earlierFolder.get(), settings.rubric().work().layout(), classFolders, scratch);
  }

  private static Path existing(String folder) {
    if (!Files.exists(Path.of(folder))) {
      throw new InputException("--earlier: there is no folder " + folder);
    }
    return Path.of(folder);
  }

  /** These folders and that of the earlier solutions, which is no student's and none may read. */
  List<Path> withEarlier(Path... folders) {
    return Stream.concat(Stream.of(folders), earlierFolder.stream()).toList();
  }

  void run(ClassGrades graded, ResultsFolder results, int jobs) {
    SimilarityReport report = new CopyDetection(results, earlier, jobs).run(graded);
    if (report.failure() != null) {
      terminal.warn(new Warning("the search for copies failed: " + report.failure()));
    } else if (report.flagged() > 0) {
      terminal.tell(
          "Similar code: similarity.csv lists "
              + Words.count(report.flagged(), "pair")
              + ". No score or status depends on it.");
    }
  }
}
