package nqgrade.output.kit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.source.Language;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;
import nqgrade.grading.rubric.Rubric;
import nqgrade.output.kit.SecretContent.Secret;
import nqgrade.output.kit.SecretFiles.Kind;
import nqgrade.output.kit.SecretFiles.Place;

/**
 * Searches a finished students' kit for solutions and hidden material. It goes by content, so it
 * does not matter how a file got in, or under what name.
 */
final class SecretSearch {
  private static final int MOST_NAMED = 5;

  private final Rubric rubric;
  private final SecretFiles files;
  private final ZipBuilder kit;
  private final SecretContent content;
  private final Set<String> notes = new LinkedHashSet<>();
  private final Set<String> doubts = new LinkedHashSet<>();

  SecretSearch(Rubric rubric, SecretFiles files, ZipBuilder kit) throws IOException {
    this.rubric = rubric;
    this.files = files;
    this.kit = kit;
    this.content = new SecretContent(rubric, files, kit);
  }

  /**
   * Returns the kit once it is known to hold no copy of a secret.
   *
   * @param unexplained see {@link PackedChecks#unexplained}
   * @throws InputException if it holds one that cannot simply be left out
   */
  StudentKit cleared(List<Path> unexplained) {
    Set<Path> leftOut = new LinkedHashSet<>(files.leftOut());
    for (ZipBuilder.Material packed : kit.material()) {
      Optional<InputException> refusal = search(packed);
      if (refusal.isPresent() && packed.origin().isForSimilarity()) {
        kit.removeIf(packed.name()::equals);
        leftOut.add(packed.origin().source());
      } else if (refusal.isPresent()) {
        throw refusal.get();
      }
    }
    unexplained.forEach(leftOut::remove);
    if (!leftOut.isEmpty()) {
      notes.add("Left out as secret: " + listed(List.copyOf(leftOut)) + ".");
    }
    if (!unexplained.isEmpty()) {
      notes.add(
          "Left out, as no open check was seen to need them: %s. If one does, write the file's full name in that check."
              .formatted(listed(unexplained)));
    }
    for (Place place : files.places()) {
      if (place.kind() == Kind.REFERENCE
          || (place.kind() == Kind.EXAMPLE && files.earnsFullMarks(place.path()))) {
        requireSomethingToDo(place);
      }
    }
    if (files.places().stream()
        .noneMatch(place -> place.kind() == Kind.REFERENCE && !content.workOf(place).isEmpty())) {
      doubts.add("There is no reference to compare it with.");
    }
    for (CourseMaterial.Use use : rubric.material().uses()) {
      if (rubric.source().file().startsWith(use.path()) && !use.namesCases()) {
        doubts.add(
            "`%s: %s` packs the folder of the rubric, with any notes and drafts in it."
                .formatted(use.place().key(), use.place().text()));
      }
    }
    return new StudentKit(kit, List.copyOf(notes), List.copyOf(doubts));
  }

  private Optional<InputException> search(ZipBuilder.Material packed) {
    Path source = packed.origin().source();
    String name = String.valueOf(source.getFileName());
    Optional<Secret> whole = content.originalOf(name, packed.fingerprint());
    if (whole.isPresent()) {
      return Optional.of(refusal(packed.origin(), shown(source), whole.get()));
    }
    NestedFiles nested = packed.nestedFiles();
    for (NestedFiles.Member member : nested.members()) {
      Optional<Secret> secret = content.originalOf(member.name(), member.content());
      if (secret.isPresent()) {
        String copy = member.name() + " inside " + shown(source);
        return Optional.of(refusal(packed.origin(), copy, secret.get()));
      }
    }
    content
        .sourceWithin(packed)
        .ifPresent(
            secret ->
                doubts.add(
                    shown(source) + " holds every line of code of " + shown(secret.file()) + "."));
    doubtClass(name, shown(source));
    nested
        .members()
        .forEach(one -> doubtClass(one.name(), one.name() + " inside " + shown(source)));
    if (!nested.isComplete()) {
      doubts.add("Not all that is inside " + shown(source) + " could be read.");
    }
    return Optional.empty();
  }

  private void doubtClass(String name, String described) {
    content
        .sourceOfClass(name)
        .ifPresent(
            secret ->
                doubts.add(described + " may be compiled from " + shown(secret.file()) + "."));
  }

  private InputException refusal(PackedFile origin, String copy, Secret secret) {
    String original = shown(secret.file());
    Kind kind = secret.place().kind();
    String what = kind == Kind.RUBRIC ? kind.words : "part of " + kind.words;
    String fault =
        copy.equals(original)
            ? "%s, which is %s. Name only what students may see, or move it elsewhere"
                .formatted(copy, what)
            : "%s, a copy of %s, which is %s. Remove that copy".formatted(copy, original, what);
    String otherwise =
        switch (kind) {
          case REFERENCE, EXAMPLE ->
              ". If students are meant to have it, put it into the template, under the same path as"
                  + " in the solution";
          case HIDDEN_SET, HIDDEN_CHECKS ->
              ". If students are meant to have it, let an open set or check use it";
          case RUBRIC -> "";
        };
    return origin
        .use()
        .place()
        .error(
            "no kit was written: `%s` would give students %s%s"
                .formatted(origin.key(), fault, otherwise));
  }

  /** Refuses a template that holds every file of a solution, and so gives that solution away. */
  private void requireSomethingToDo(Place solution) {
    List<Secret> work = content.workOf(solution);
    List<Secret> shared = work.stream().filter(file -> !content.isSecret(file)).toList();
    if (!work.isEmpty() && shared.size() == work.size()) {
      throw new InputException(
          "no kit was written: the template and `provide` would give students all of %s in %s (%s). Take the solution out of them. If students are meant to start from it, do not name it under `material`"
              .formatted(solution.kind().words, shown(solution.path()), listed(pathsOf(shared))));
    }
    List<Secret> sources = shared.stream().filter(file -> Language.isSource(file.name())).toList();
    if (sources.isEmpty()) {
      return;
    }
    if (work.stream().filter(file -> Language.isSource(file.name())).noneMatch(content::isSecret)) {
      doubts.add("Students get every source file of " + shown(solution.path()) + ".");
    } else if (solution.kind() == Kind.REFERENCE) {
      notes.add("Students get these sources of the reference: " + listed(pathsOf(sources)) + ".");
    }
  }

  private static List<Path> pathsOf(List<Secret> secrets) {
    return secrets.stream().map(Secret::file).toList();
  }

  private String listed(List<Path> paths) {
    return Words.andAtMost(MOST_NAMED, paths.stream().map(this::shown).toList());
  }

  /** From the rubric's folder, if it lies in that. */
  private String shown(Path path) {
    Path folder = rubric.source().file().resolveSibling(".").normalize();
    return (path.startsWith(folder) && !path.equals(folder) ? folder.relativize(path) : path)
        .toString();
  }
}
