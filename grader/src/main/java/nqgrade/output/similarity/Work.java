package nqgrade.output.similarity;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import nqgrade.base.files.Digest;
import nqgrade.base.sheet.SheetHeader;
import nqgrade.base.source.Language;
import nqgrade.base.source.SourceFiles;
import nqgrade.model.KeptWork;
import nqgrade.model.SubmissionRecord;
import nqgrade.results.folder.WorkStore;

/**
 * The sources of one submission or earlier solution.
 *
 * @param team the same for all members of a group that handed in together
 * @param sources texts by file name
 * @param gaps why some or all of the work is not among the sources
 */
record Work(String id, String team, SortedMap<String, String> sources, List<String> gaps) {
  /** Begins the id of an earlier solution. No submission's id holds a slash. */
  static final String EARLIER = "earlier/";

  /** A student's work as it is kept with the results. */
  static Work kept(SubmissionRecord record, WorkStore store) throws IOException {
    SortedMap<String, String> sources = new TreeMap<>();
    List<String> gaps = new ArrayList<>();
    KeptWork kept = store.read(record).orElse(null);
    if (kept == null) {
      gaps.add("Not compared, as the results hold no copy of the work");
    } else {
      kept.files().stream()
          .filter(file -> Language.isSource(file.name()))
          .forEach(file -> sources.put(file.name(), file.text()));
      kept.leftOut().stream()
          .filter(file -> Language.isSource(file.name()))
          .forEach(file -> gaps.add("A source file was left out (" + file.reason() + ")"));
    }
    return new Work(
        record.id(),
        Optional.ofNullable(record.receipt().group())
            .map(group -> "group/" + SheetHeader.key(group))
            .orElse(record.receipt().origin()),
        sources,
        gaps);
  }

  /** The sources in a folder or a single file, within the limits on the work that is kept. */
  static Work read(String id, Path path) throws IOException {
    SortedMap<String, String> sources = new TreeMap<>();
    List<String> gaps = new ArrayList<>();
    SourceFiles files = SourceFiles.template(path);
    int total = 0;
    for (String name : files.files().stream().filter(Language::isSource).toList()) {
      String text = files.text(name);
      if (text.length() > WorkStore.MAX_FILE_BYTES
          || sources.size() == WorkStore.MAX_FILES
          || total + text.length() > WorkStore.MAX_TOTAL_BYTES) {
        gaps.add("A source file was left out (past the limits on size and number)");
      } else {
        sources.put(name, text);
        total += text.length();
      }
    }
    return new Work(id, id, sources, gaps);
  }

  boolean isEarlier() {
    return id.startsWith(EARLIER);
  }

  String text(String file) {
    return Objects.requireNonNull(sources.get(file));
  }

  String digest() {
    Digest digest = new Digest();
    sources.forEach((name, text) -> digest.add(name).add(text));
    return digest.hex();
  }
}
