package nqgrade.output.report;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import nqgrade.base.files.AtomicFile;
import nqgrade.model.KeptWork;
import nqgrade.model.SubmissionRecord;
import nqgrade.results.course.ClassGrades;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.results.scoring.Grade;

/**
 * Brings a class's code to report.html: inside the page while that stays light, and otherwise as a
 * script for each student, since a page that is opened from a disk can load nothing else.
 */
final class ClassWork {
  /** In characters, for the whole class. */
  static final int MOST_IN_PAGE = 8_000_000;

  private final ResultsFolder results;
  private final JsonMapper json =
      JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

  ClassWork(ResultsFolder results) {
    this.results = results;
  }

  /** By id, for those whose work was kept. Any scripts that they name have been written. */
  Map<String, WorkView> views(ClassGrades graded) throws IOException {
    Map<String, WorkView> views = new HashMap<>();
    List<String> inPage = new ArrayList<>();
    long characters = 0;
    for (Grade grade : graded.grades()) {
      SubmissionRecord record = grade.record();
      Optional<KeptWork> work = record == null ? Optional.empty() : results.work().read(record);
      if (record == null || work.isEmpty()) {
        continue;
      }
      WorkView view = WorkView.of(record, work.get(), graded.rubric());
      views.put(record.id(), view);
      inPage.add(record.id());
      characters += view.characters();
      if (characters > MOST_IN_PAGE) {
        for (String id : inPage) {
          views.put(id, moveToScript(id, Objects.requireNonNull(views.get(id))));
        }
        inPage.clear();
      }
    }
    return views;
  }

  private WorkView moveToScript(String id, WorkView view) throws IOException {
    Path script = results.work().script(id);
    List<String> texts = view.files().stream().map(WorkView.File::text).toList();
    AtomicFile.write(
        script,
        "document.currentScript.work = "
            + json.writeValueAsString(List.of(view.content(), texts))
            + ";\n");
    return view.loadedFrom(HtmlPages.address(results.root().relativize(script)));
  }
}
