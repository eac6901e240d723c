package nqgrade.grading.checks.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import nqgrade.base.files.Installation;
import nqgrade.grading.checks.protocol.ClassNames;
import nqgrade.grading.checks.protocol.ExpectedCode;
import nqgrade.grading.checks.protocol.Journal;
import nqgrade.grading.checks.protocol.JournalEvent;
import nqgrade.grading.checks.protocol.JvmRequest;

/**
 * Compiles the checks against the classes that a build made. Each way of compiling returns the
 * checks' classes, or journals the errors and returns none.
 */
final class CheckCompiler {
  private static final int MOST_ERRORS = 5;
  private static final int MOST_PASSES = 12;

  private final JvmRequest.Suite suite;
  private final BuiltClasses built;
  private final Journal journal;
  private final Map<String, String> reasonsForRemoval = new HashMap<>();

  CheckCompiler(JvmRequest.Suite suite, BuiltClasses built, Journal journal) {
    this.suite = suite;
    this.built = built;
    this.journal = journal;
  }

  /** With the template or reference, all must compile. Journals the {@link ExpectedCode}. */
  Map<String, byte[]> compileWhole() throws IOException {
    try (StandardJavaFileManager classPath = classPath()) {
      Compilation compilation =
          new Compilation(
              classPath, suite.sources(), built, name -> true, suite.options().compilerFlags());
      if (!compilation.errors().isEmpty()) {
        return refuse(errorsOf(compilation));
      }
      UseFinder.find(compilation, built.names()).forEach(use -> journal.write(use.asEvent()));
      built.names().stream()
          .filter(compilation::mentions)
          .forEach(name -> journal.write(new JournalEvent(JournalEvent.Kind.MENTIONED, name, "")));
      built.names().stream()
          .map(ClassNames::packageOf)
          .distinct()
          .forEach(name -> journal.write(new JournalEvent(JournalEvent.Kind.PACKAGE, name, "")));
      CompilerFiles output = compilation.generate();
      output
          .sourceOfClass()
          .forEach(
              (name, file) ->
                  journal.write(new JournalEvent(JournalEvent.Kind.DECLARED, name, file)));
      return classesOf(compilation, output);
    } catch (IllegalArgumentException badFlag) {
      return refuse("the compiler refuses `java-options`: " + badFlag.getMessage());
    }
  }

  /** With a submission, what does not compile is cut out. Journals the classes for later JVMs. */
  Map<String, byte[]> compileWhatFits() throws IOException {
    ExpectedCode expected = suite.expected();
    Map<String, String> sources = suite.sources();
    String firstErrors = "";
    try (StandardJavaFileManager classPath = classPath()) {
      for (int pass = 0; pass < MOST_PASSES; pass++) {
        Compilation compilation =
            new Compilation(
                classPath,
                sources,
                built,
                expected.classes()::contains,
                suite.options().compilerFlags());
        firstErrors = firstErrors.isEmpty() ? errorsOf(compilation) : firstErrors;
        if (!compilation.errors().isEmpty() || !built.names().containsAll(expected.usedClasses())) {
          SourcePruner pruner = new SourcePruner(compilation, sources, expected, built);
          pruner.reasonsForRemoval().forEach(reasonsForRemoval::putIfAbsent);
          Map<String, String> pruned = pruner.prunedSources();
          if (!pruned.equals(sources)) {
            sources = pruned;
            continue;
          }
        }
        return compilation.errors().isEmpty()
            ? journalled(classesOf(compilation, compilation.generate()))
            : refuse(firstErrors);
      }
    }
    return refuse(firstErrors);
  }

  /** Why each declaration that is gone from the checks was removed, by its simple name. */
  Map<String, String> reasonsForRemoval() {
    return reasonsForRemoval;
  }

  private Map<String, byte[]> classesOf(Compilation compilation, CompilerFiles output) {
    if (!compilation.errors().isEmpty()) {
      return refuse(errorsOf(compilation));
    }
    if (output.classes().isEmpty()) {
      return refuse(reasonsForRemoval.values().stream().findAny().orElse("they declare no class"));
    }
    Map<String, byte[]> classes = new TreeMap<>(output.classes());
    classes.replaceAll(
        (name, bytes) -> JUnit4Rewriter.rewrite(bytes, suite.options().runDisabled()));
    return classes;
  }

  private Map<String, byte[]> journalled(Map<String, byte[]> classes) {
    classes.forEach(
        (name, bytes) ->
            journal.write(
                new JournalEvent(
                    JournalEvent.Kind.CLASS, name, Base64.getEncoder().encodeToString(bytes))));
    return classes;
  }

  private Map<String, byte[]> refuse(String errors) {
    journal.write(JournalEvent.of(JournalEvent.Kind.NOT_COMPILED, FailureText.bounded(errors)));
    return Map.of();
  }

  private static String errorsOf(Compilation compilation) {
    return compilation.errors().stream()
        .limit(MOST_ERRORS)
        .map(Object::toString)
        .collect(Collectors.joining("\n"));
  }

  private StandardJavaFileManager classPath() throws IOException {
    List<Path> jars = new ArrayList<>(List.of(Installation.current().jar()));
    jars.addAll(suite.libraryPaths());
    StandardJavaFileManager files =
        ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, null, UTF_8);
    files.setLocationFromPaths(StandardLocation.CLASS_PATH, jars);
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    return files;
  }
}
