package nqgrade.output.kit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import nqgrade.base.source.Language;
import nqgrade.grading.rubric.Rubric;
import nqgrade.output.kit.SecretFiles.Kind;
import nqgrade.output.kit.SecretFiles.Place;
import org.apache.commons.io.FilenameUtils;

/**
 * The content of the {@link SecretFiles} that is truly secret. A file is no secret if it is empty,
 * if it is data that an open case, an open check or a library also has, or if a solution shares it
 * with the template or {@code provide}.
 */
final class SecretContent {
  /** Data as short as "1" or "yes" turns up by chance, so a copy must also have its name. */
  private static final int LONGEST_BY_CHANCE = 3;

  /** A file of a secret place. */
  record Secret(Place place, Path file, ContentFingerprint content) {
    Path pathInPlace() {
      return place.path().relativize(file);
    }

    String name() {
      return String.valueOf(file.getFileName());
    }
  }

  /** A file that the template or {@code provide} puts into a student's work. */
  private record Starter(Path pathInWork, ContentFingerprint content) {}

  private final Rubric rubric;
  private final List<Secret> candidates = new ArrayList<>();
  private final List<Starter> starters = new ArrayList<>();
  private final Set<ContentFingerprint> openData = new HashSet<>();
  private final Set<ContentFingerprint> openChecks = new HashSet<>();
  private final Map<ContentFingerprint, List<Secret>> secrets = new HashMap<>();
  private final Map<Secret, SourceLines> secretSources = new LinkedHashMap<>();

  SecretContent(Rubric rubric, SecretFiles files, ZipBuilder kit) throws IOException {
    this.rubric = rubric;
    for (Place place : files.places()) {
      place
          .files()
          .forEach(file -> candidates.add(new Secret(place, file, ContentFingerprint.of(file))));
    }
    candidates.removeIf(one -> one.content.length() == 0);
    files.openCases().forEach(file -> openData.add(ContentFingerprint.of(file)));
    rubric
        .work()
        .build()
        .libraries()
        .jars()
        .forEach(jar -> openData.add(ContentFingerprint.of(jar)));
    boolean hasChecks = rubric.assessment().runCommand().isEmpty();
    for (ZipBuilder.Material packed : kit.material()) {
      ContentFingerprint content = packed.fingerprint();
      PackedFile origin = packed.origin();
      origin.pathInWork().ifPresent(path -> starters.add(new Starter(path, content)));
      if (hasChecks && origin.key().equals("sources") && !files.leadsToHidden(origin.source())) {
        openData.add(content);
        openChecks.add(content);
      }
    }
    keepSecrets();
    for (Secret one : candidates) {
      boolean isSource = Language.isSource(one.name()) || one.name().endsWith(".sh");
      if (isSource && one.place.kind() != Kind.EXAMPLE && isSecret(one)) {
        secretSources.put(one, SourceLines.of(one.file));
      }
    }
  }

  /** A source of the reference or the hidden checks of which a packed file holds all the code. */
  Optional<Secret> sourceWithin(ZipBuilder.Material packed) {
    String text = packed.withoutSpaces();
    return secretSources.entrySet().stream()
        .filter(source -> source.getValue().areAllIn(text))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /** The secret of which a file with this name and content is a copy. */
  Optional<Secret> originalOf(String name, ContentFingerprint content) {
    boolean describesJar = name.startsWith("META-INF/");
    return secrets.getOrDefault(content, List.of()).stream()
        .filter(
            secret ->
                isCode(secret.file)
                    || (!describesJar
                        && (content.length() > LONGEST_BY_CHANCE
                            || secret.name().equals(FilenameUtils.getName(name)))))
        .findFirst();
  }

  /** The Java source of a solution or hidden check from which a class may have been compiled. */
  Optional<Secret> sourceOfClass(String name) {
    if (!name.endsWith(".class")) {
      return Optional.empty();
    }
    String source = "/" + FilenameUtils.removeExtension(name) + ".java";
    return candidates.stream()
        .filter(one -> one.file.toString().endsWith(source) && isSecret(one))
        .findFirst();
  }

  /**
   * The files that make up a solution: all but its README, dot files and what a build leaves
   * behind.
   */
  List<Secret> workOf(Place solution) {
    return candidates.stream()
        .filter(one -> one.place.equals(solution))
        .filter(one -> !one.name().matches("(?i)readme.*|expected\\.yaml"))
        .filter(one -> !("/" + one.pathInPlace()).contains("/."))
        .filter(one -> !rubric.work().build().isStale(one.pathInPlace().toString()))
        .filter(one -> isCode(one.file) || !openData.contains(one.content))
        .toList();
  }

  boolean isSecret(Secret file) {
    return secrets.getOrDefault(file.content, List.of()).contains(file);
  }

  /** Whether a file is a program's source, or compiled from one, as far as its name tells. */
  boolean isCode(Path file) {
    String name = String.valueOf(file.getFileName());
    return Language.isSource(name)
        || name.endsWith(".class")
        || name.endsWith(".sh")
        || name.equals(FilenameUtils.getName(rubric.work().build().product()))
        || rubric.work().layout().landmarks().contains(name);
  }

  private void keepSecrets() {
    Set<ContentFingerprint> sharedByReference = new HashSet<>();
    Set<ContentFingerprint> sharedByExamples = new HashSet<>();
    for (Secret one : candidates.stream().filter(each -> each.place.kind().isSolution()).toList()) {
      Set<ContentFingerprint> shared =
          one.place.kind() == Kind.REFERENCE ? sharedByReference : sharedByExamples;
      for (Starter starter : startersFor(one)) {
        // An example may be the untouched template, with a file in the wrong place or misnamed.
        sharedByExamples.add(starter.content);
        if (starter.content.equals(one.content)) {
          shared.add(one.content);
        }
      }
      // A solution often has the open checks among its own tests.
      if (openChecks.contains(one.content)
          && one.pathInPlace().toString().matches("(?is).*(test|check).*")) {
        shared.add(one.content);
      }
    }
    for (Secret one : candidates) {
      boolean shared =
          one.place.kind().isSolution()
              && (sharedByReference.contains(one.content)
                  || (one.place.kind() == Kind.EXAMPLE && sharedByExamples.contains(one.content)));
      if (!shared && (isCode(one.file) || !openData.contains(one.content))) {
        secrets.computeIfAbsent(one.content, content -> new ArrayList<>()).add(one);
      }
    }
  }

  /**
   * The starters that are a student's version of a solution's file. Code must have the same path,
   * or solution/Main.java in a template would pass for Main.java; data may have moved.
   */
  private List<Starter> startersFor(Secret ofSolution) {
    String path = "/" + rubric.work().layout().folder() + "/" + ofSolution.pathInPlace();
    Optional<Path> samePath =
        starters.stream()
            .map(Starter::pathInWork)
            .filter(inWork -> path.endsWith("/" + inWork))
            .max(Comparator.comparingInt(Path::getNameCount));
    if (samePath.isPresent() || isCode(ofSolution.file)) {
      return starters.stream().filter(one -> samePath.equals(Optional.of(one.pathInWork))).toList();
    }
    return starters.stream().filter(one -> one.pathInWork.endsWith(ofSolution.name())).toList();
  }
}
