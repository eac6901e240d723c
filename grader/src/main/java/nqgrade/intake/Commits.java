package nqgrade.intake;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import nqgrade.sheet.Header;
import nqgrade.sheet.RosterColumns;
import nqgrade.sheet.Row;
import nqgrade.sheet.Sheet;
import nqgrade.text.InputException;
import nqgrade.text.Printable;
import nqgrade.text.Timestamps;
import nqgrade.text.Words;
import org.jspecify.annotations.Nullable;

/** The commit that each student handed in, and when, as a hand-in form exports them. */
public final class Commits {
  /** No form: working trees are graded. */
  public static final Commits NONE = new Commits(List.of());

  private final List<Entry> entries;

  /** One answer to the form; {@code ids} are all that the row has, the most telling first. */
  record Entry(long line, List<String> ids, String commit, @Nullable OffsetDateTime submitted) {}

  private Commits(List<Entry> entries) {
    this.entries = entries;
  }

  public static Commits read(Path file) {
    Sheet sheet =
        Sheet.read(
            file,
            header -> !idColumns(header).isEmpty() && !commitColumns(header).isEmpty(),
            "`id` and `commit` columns, and optionally `submitted_at`");
    Header header = sheet.header();
    List<Integer> ids = idColumns(header);
    List<Integer> commits = commitColumns(header);
    if (commits.size() > 1) {
      List<String> titles = commits.stream().map(header.titles()::get).toList();
      throw new InputException(
          "%s: %s could each hold the commit; rename the right one to `commit`, and only that one"
              .formatted(file, Printable.text(Words.and(Words.quoted(titles)))));
    }
    int time =
        header.column(
            "submitted_at",
            "submitted",
            "submitted on",
            "submission time",
            "submission date",
            "completion time",
            "timestamp",
            "Zeitstempel",
            "horodateur",
            "marca temporal");
    List<String> times = sheet.column(time);
    List<Entry> entries = new ArrayList<>();
    for (Row row : sheet.rows()) {
      List<String> given =
          ids.stream()
              .map(column -> RosterColumns.id(sheet, row, column))
              .filter(id -> !id.isEmpty())
              .toList();
      try {
        OffsetDateTime submitted =
            row.cell(time).isEmpty()
                ? null
                : Timestamps.parse(row.cell(time), ZoneId.systemDefault(), times);
        entries.add(new Entry(row.line(), given, row.cell(commits.get(0)), submitted));
      } catch (InputException e) {
        throw sheet.mistake(row, String.valueOf(e.getMessage()));
      }
    }
    if (entries.isEmpty()) {
      throw new InputException(file + " lists no commits under its header");
    }
    return new Commits(entries);
  }

  List<Entry> entries() {
    return entries;
  }

  private static List<Integer> idColumns(Header header) {
    List<Integer> columns = new ArrayList<>(RosterColumns.idColumns(header));
    columns.addAll(header.columnsLike("(?!.*commit).+your.*(id|login|username|studentnumber)"));
    if (header.has("Completion time")) {
      // Microsoft Forms numbers its answers in a first column called ID.
      columns.remove(Integer.valueOf(0));
    }
    return columns;
  }

  private static List<Integer> commitColumns(Header header) {
    List<Integer> plain = header.columnsLike("(git)?(commit(id|hash|sha)?|sha1?|hash)");
    return plain.isEmpty() ? header.columnsLike(".*commit(?!ted|date|time|message).*") : plain;
  }
}
