package nqgrade.intake.git;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.base.sheet.IdIndex;
import nqgrade.base.sheet.Roster;
import nqgrade.base.sheet.RosterColumns;
import nqgrade.base.sheet.Sheet;
import nqgrade.base.sheet.SheetHeader;
import nqgrade.base.sheet.SheetRow;
import nqgrade.base.sheet.TimesFile;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Printable;
import nqgrade.base.text.Timestamps;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.intake.tree.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * The repository and commit that each student handed in, and when, as a hand-in form exports them.
 */
public final class CommitForm {
  /** No form: working trees are graded. */
  public static final CommitForm NONE = new CommitForm(List.of(), List.of());

  private static final Pattern COMMIT_ID =
      Pattern.compile(
          "(?is)(?:commit:? +|\\S+/(?:commits?|tree)/|['`#])?([0-9a-f]{4,64})(?:[\\s/?#`'].*)?");

  private final List<Entry> entries;
  private final List<String> unusedTimeTitles;

  /**
   * One answer to the form.
   *
   * @param ids all that the row has, the most telling first
   * @param commit as it was written, here or in the address; or empty
   * @param address of the repository, as it was written; or empty
   * @param group the name that those who work together give; or empty
   */
  public record Entry(
      long line,
      List<String> ids,
      String commit,
      String address,
      String group,
      @Nullable OffsetDateTime submitted,
      boolean dayOnly) {
    /** The commit or branch and the folder that its address leads to, if it names any. */
    public List<String> within() {
      return RepositoryAddress.in(address).map(RepositoryAddress::within).orElse(List.of());
    }

    /** The commit id, also when a link to the commit or a line of `git log` was pasted. */
    public Optional<String> digits() {
      Matcher id = COMMIT_ID.matcher(commit);
      return id.matches() ? Optional.of(id.group(1).toLowerCase(Locale.ROOT)) : Optional.empty();
    }

    public boolean namesSameCommit(Entry other) {
      String ours = digits().orElse("?" + commit + "?");
      String theirs = other.digits().orElse("?" + other.commit + "?");
      return ours.startsWith(theirs) || theirs.startsWith(ours);
    }
  }

  private CommitForm(List<Entry> entries, List<String> unusedTimeTitles) {
    this.unusedTimeTitles = unusedTimeTitles;
    this.entries = entries;
  }

  /** Reads a form that must have the repositories' addresses. */
  public static CommitForm withAddresses(Path file, ZoneId zone) {
    CommitForm form = read(file, zone);
    if (form.entries.stream().allMatch(entry -> entry.address().isEmpty())) {
      throw new InputException(
          file + " gives no repository's address; put those in a column called `repository`");
    }
    return form;
  }

  /** Reads a form; a time that names no zone is in the given one. */
  public static CommitForm read(Path file, ZoneId zone) {
    Sheet sheet =
        Sheet.read(
            file,
            header ->
                !idColumns(header).isEmpty()
                    && !(commitColumns(header).isEmpty() && addressColumns(header).isEmpty()),
            "`id`, then `commit` or `repository` or both, and optionally `submitted_at`");
    SheetHeader header = sheet.header();
    List<Integer> ids = idColumns(header);
    List<Integer> commits = commitColumns(header);
    int addresses = addressColumn(sheet, commits);
    int group =
        header.columnsLike("(your)?(group|team)(name|id|number)?").stream()
            .findFirst()
            .orElse(SheetHeader.ABSENT);
    if (commits.size() > 1) {
      List<String> titles = commits.stream().map(header.titles()::get).toList();
      throw new InputException(
          "%s: %s could each hold the commit; rename the right one to `commit`, and only that one"
              .formatted(file, Printable.text(Words.and(Words.quoted(titles)))));
    }
    int time = TimesFile.submittedColumn(header);
    List<String> times = sheet.column(time);
    List<Entry> entries = new ArrayList<>();
    for (SheetRow row : sheet.rows()) {
      List<String> given = RosterColumns.givenIds(sheet, row, ids);
      try {
        OffsetDateTime submitted =
            row.cell(time).isEmpty() ? null : Timestamps.parse(row.cell(time), zone, times);
        String written = commits.isEmpty() ? "" : row.cell(commits.get(0));
        Optional<RepositoryAddress> link = RepositoryAddress.in(written);
        String address =
            row.cell(addresses).isEmpty() && link.isPresent() ? written : row.cell(addresses);
        String commit =
            written.isEmpty()
                ? RepositoryAddress.in(address).flatMap(RepositoryAddress::commit).orElse("")
                : link.isPresent() && !COMMIT_ID.matcher(written).matches()
                    ? link.get().commit().orElse("")
                    : written;
        entries.add(
            new Entry(
                row.line(),
                given,
                commit,
                address,
                row.cell(group),
                submitted,
                !Timestamps.hasClock(row.cell(time))));
      } catch (InputException e) {
        throw sheet.mistake(row, String.valueOf(e.getMessage()));
      }
    }
    if (entries.isEmpty()) {
      throw new InputException(file + " lists no commits under its header");
    }
    List<Integer> unused =
        time == SheetHeader.ABSENT ? header.columnsLike(".*(date|time|when).*") : List.of();
    return new CommitForm(entries, unused.stream().map(header.titles()::get).toList());
  }

  public List<Entry> entries() {
    return List.copyOf(entries);
  }

  /** One student's answers by their times, or else as the form lists them. */
  public static List<Entry> inOrder(List<Entry> answers) {
    return allHaveTimes(answers)
        ? answers.stream()
            .sorted(
                Comparator.comparing(
                    answer -> Objects.requireNonNull(answer.submitted()).toInstant()))
            .toList()
        : answers;
  }

  public static boolean allHaveTimes(List<Entry> answers) {
    return answers.stream().allMatch(answer -> answer.submitted() != null);
  }

  /** Each set of students who name one repository, and are not all of one group. */
  public static List<Set<String>> sharingRepositories(Map<String, List<Entry>> answersByStudent) {
    Map<String, Map<String, String>> groupsByRepository = new TreeMap<>();
    answersByStudent.forEach(
        (student, answers) ->
            answers.forEach(
                answer ->
                    RepositoryAddress.in(answer.address())
                        .ifPresent(
                            address ->
                                groupsByRepository
                                    .computeIfAbsent(address.identity(), first -> new TreeMap<>())
                                    .put(student, SheetHeader.key(answer.group())))));
    return groupsByRepository.values().stream()
        .filter(
            groups ->
                groups.size() > 1
                    && (groups.containsValue("") || Set.copyOf(groups.values()).size() > 1))
        .map(Map::keySet)
        .toList();
  }

  /** These answers, each also known by the other ids that the roster has for its student. */
  public CommitForm knownTo(Roster roster) {
    List<Entry> known = new ArrayList<>();
    for (Entry entry : entries) {
      Stream<String> others =
          entry.ids().stream()
              .flatMap(id -> roster.find(id).stream())
              .limit(1)
              .flatMap(student -> roster.listing(student).ids().stream());
      known.add(
          new Entry(
              entry.line(),
              Stream.concat(entry.ids().stream(), others).distinct().toList(),
              entry.commit(),
              entry.address(),
              entry.group(),
              entry.submitted(),
              entry.dayOnly()));
    }
    return new CommitForm(known, unusedTimeTitles);
  }

  /** The answers that give a repository, but are those of none of these students. */
  public List<Entry> uncollected(List<String> students) {
    IdIndex<String> index = indexOf(students);
    return entries.stream()
        .filter(
            entry ->
                !entry.address().isEmpty()
                    && !entry.ids().isEmpty()
                    && fitting(entry, index).isEmpty())
        .toList();
  }

  /** Every student's rows, which may be none; without a form, the map is empty. */
  public Map<String, List<Entry>> byStudent(List<String> students, List<Warning> warnings) {
    Map<String, List<Entry>> rows = new HashMap<>();
    if (entries.isEmpty()) {
      return rows;
    }
    if (!unusedTimeTitles.isEmpty()) {
      warnings.add(
          new Warning(
              "no hand-in times were read from the commits file; if they are under "
                  + FileNames.shown(unusedTimeTitles)
                  + ", put date and time in one column called `submitted_at`"));
    }
    IdIndex<String> index = indexOf(students);
    students.forEach(student -> rows.put(student, new ArrayList<>()));
    for (Entry entry : entries) {
      List<String> fitting = fitting(entry, index);
      if (fitting.size() == 1) {
        Objects.requireNonNull(rows.get(fitting.get(0))).add(entry);
      } else {
        warnings.add(
            new Warning(
                "line %d of the commits file (%s) matches %s"
                    .formatted(
                        entry.line(),
                        entry.ids().isEmpty() ? "no id" : FileNames.shown(entry.ids()),
                        fitting.isEmpty()
                            ? "no submission"
                            : "several submissions: " + FileNames.shown(fitting))));
      }
    }
    return rows;
  }

  private static IdIndex<String> indexOf(List<String> students) {
    IdIndex<String> index = new IdIndex<>();
    students.forEach(student -> index.add(student, student));
    return index;
  }

  private static List<String> fitting(Entry entry, IdIndex<String> index) {
    return Stream.concat(
            entry.ids().stream().map(index::exactly), entry.ids().stream().map(index::matches))
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static List<Integer> idColumns(SheetHeader header) {
    return RosterColumns.formIdColumns(header).stream()
        .filter(column -> !addressColumns(header).contains(column))
        .toList();
  }

  private static List<Integer> addressColumns(SheetHeader header) {
    return header.columnsLike(
        "(?!.*e?mail).*(repo(?!rt)|url|link).*|(git|clone|web)?address|git(hub|lab)?");
  }

  /** Of the columns that might hold the addresses, the one that has most. */
  private static int addressColumn(Sheet sheet, List<Integer> commits) {
    List<Integer> named = sheet.header().columnsLike(".*repo(?!rt).*");
    List<Integer> fitting = named.isEmpty() ? addressColumns(sheet.header()) : named;
    return fitting.stream()
        .filter(column -> !commits.contains(column))
        .max(
            Comparator.comparingLong(
                column ->
                    sheet.column(column).stream()
                        .flatMap(cell -> RepositoryAddress.in(cell).stream())
                        .count()))
        .orElse(SheetHeader.ABSENT);
  }

  private static List<Integer> commitColumns(SheetHeader header) {
    List<Integer> plain = header.columnsLike("(git)?(commit(id|hash|sha)?|sha1?|hash)");
    return plain.isEmpty() ? header.columnsLike(".*commit(?!ted|date|time|message).*") : plain;
  }
}
