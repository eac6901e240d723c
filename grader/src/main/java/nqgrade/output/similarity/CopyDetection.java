package nqgrade.output.similarity;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import nqgrade.base.ParallelJobs;
import nqgrade.base.files.AtomicFile;
import nqgrade.base.files.Digest;
import nqgrade.base.source.JavaText;
import nqgrade.base.text.Words;
import nqgrade.grading.assessment.CheckPacking;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.SubmissionRecord;
import nqgrade.results.course.ClassGrades;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.results.scoring.Grade;

/** Compares a graded class, and stores the outcome in its results folder. */
public final class CopyDetection {
  private final ResultsFolder results;
  private final EarlierSolutions earlier;
  private final int jobs;

  public CopyDetection(ResultsFolder results, EarlierSolutions earlier, int jobs) {
    this.results = results;
    this.earlier = earlier;
    this.jobs = jobs;
  }

  /** A failure is not thrown but reported, so that the grades are still written. */
  public SimilarityReport run(ClassGrades graded) {
    try {
      return compare(graded);
    } catch (IOException e) {
      return failed(Words.reason(e));
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      return failed("a fault in nqgrade (" + e + ")");
    }
  }

  private SimilarityReport compare(ClassGrades graded) throws IOException {
    List<SubmissionRecord> records =
        graded.grades().stream().map(Grade::record).filter(Objects::nonNull).toList();
    List<Work> works =
        new ArrayList<>(ParallelJobs.map(records, jobs, each -> Work.kept(each, results.work())));
    works.addAll(earlier.works());
    List<Work> starter = starter(graded.rubric());
    Digest digest = new Digest().add(TokenCache.FORMAT + " " + Runtime.version().feature());
    Stream.concat(starter.stream(), works.stream())
        .forEach(work -> digest.add(work.id()).add(work.team()).add(work.gaps() + work.digest()));
    String inputs = digest.hex();
    Optional<SimilarityReport> stored =
        SimilarityReport.read(results).filter(report -> report.inputs().equals(inputs));
    if (stored.isPresent() && Files.isRegularFile(csv())) {
      return stored.get();
    }
    List<TokenFile> starterTokens = new ArrayList<>();
    for (Work work : starter) {
      starterTokens.addAll(new Tokenizer(work.sources()).inEveryForm());
    }
    ClassComparison comparison = new ClassComparison(starterTokens, tokens(works, starter));
    SimilarityReport report = comparison.report(inputs);
    // A grading that is stopped between the two writes must not leave files that disagree.
    Files.deleteIfExists(csv());
    report.write(results);
    AtomicFile.write(csv(), comparison.csv());
    return report;
  }

  private static List<Work> starter(Rubric rubric) throws IOException {
    List<Path> paths = new ArrayList<>(rubric.work().build().provided());
    rubric.material().template().ifPresent(paths::add);
    paths.addAll(rubric.work().similarityIgnored());
    CheckPacking.of(rubric.assessment()).ifPresent(checks -> paths.add(checks.use().path()));
    List<Work> starter = new ArrayList<>();
    for (Path path : paths) {
      starter.add(Work.read("", path));
    }
    return starter;
  }

  private Map<Work, WorkTokens> tokens(List<Work> works, List<Work> starter) throws IOException {
    Set<String> courseWords = new TreeSet<>();
    starter.forEach(
        work ->
            work.sources()
                .values()
                .forEach(
                    text ->
                        Collections.addAll(
                            courseWords,
                            JavaText.withoutComments(text)
                                .split("[^\\p{javaJavaIdentifierPart}]+"))));
    String setting =
        Runtime.version().feature() + " " + new Digest().add(courseWords.toString()).hex();
    Path file = results.root().resolve(".similarity-cache");
    Map<String, List<TokenFile>> cached = TokenCache.read(file);
    Map<String, List<TokenFile>> current = new ConcurrentHashMap<>();
    List<List<TokenFile>> tokens =
        ParallelJobs.map(
            works,
            jobs,
            work -> {
              String key = setting + " " + work.digest();
              List<TokenFile> files = cached.get(key);
              files =
                  files != null
                      ? files
                      : new Tokenizer(work.sources()).tokens(courseWords).inOneList();
              current.put(key, files);
              return files;
            });
    if (!current.keySet().equals(cached.keySet())) {
      TokenCache.write(file, current);
    }
    Map<Work, WorkTokens> byWork = new LinkedHashMap<>();
    for (int at = 0; at < works.size(); at++) {
      byWork.put(works.get(at), WorkTokens.of(tokens.get(at)));
    }
    return byWork;
  }

  /** Replaces an older comparison, which would pass for that of this class. */
  private SimilarityReport failed(String reason) {
    SimilarityReport report = SimilarityReport.failed(reason);
    try {
      Files.deleteIfExists(SimilarityReport.file(results));
      report.write(results);
      Files.deleteIfExists(csv());
      return report;
    } catch (IOException e) {
      return SimilarityReport.failed(
          reason + "; similarity.csv and similarity.json may be out of date");
    }
  }

  private Path csv() {
    return results.root().resolve("similarity.csv");
  }
}
