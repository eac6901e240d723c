package nqgrade.grading.language.java;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.base.source.JavaText;
import nqgrade.base.source.SourceFiles;

/** Explains a failed build where the cause is particular to Java. */
public final class JavaBuildAdvice {
  private static final Pattern MISNAMED_CLASS =
      Pattern.compile(
          "(?m)^(?:\\./)?(.{1,200})\\.java:\\d+: error: class (\\S{1,200}) is public, should be");

  private static final Pattern NO_SOURCES_AT_TOP =
      Pattern.compile(
          "no source files|(file not found: |Invalid filename: |No rule to make target"
              + " [`'])[^/\\s]{1,200}\\.java");

  private JavaBuildAdvice() {}

  /** The compiler's own advice here is to rename the file, which would fail the build too. */
  public static Optional<String> renamedClass(String product, String errors, List<String> files) {
    String wanted = SourceFiles.stem(product);
    return Stream.concat(
            MISNAMED_CLASS
                .matcher(errors)
                .results()
                .filter(error -> product.equals(error.group(1) + ".class"))
                .map(error -> error.group(2)),
            files.stream().filter(product::equalsIgnoreCase).map(SourceFiles::stem))
        .findFirst()
        .filter(name -> product.endsWith(".class") && !name.equals(wanted))
        .map(
            name ->
                "Your class is named `%s`, but it must be named exactly `%s`. Rename the class, not the file."
                    .formatted(name, wanted));
  }

  /**
   * For a build that found no sources where it looked, because an IDE keeps them in a subfolder.
   */
  public static Optional<String> sourcesInSubfolder(String errors, SourceFiles sources)
      throws IOException {
    List<String> files = sources.javaFiles();
    if (files.isEmpty()
        || !files.get(0).contains("/")
        || !NO_SOURCES_AT_TOP.matcher(errors).find()) {
      return Optional.empty();
    }
    String first = files.get(0);
    String packageName = JavaText.packageOf(sources.text(first));
    return Optional.of(
        "Your code is in %s, but the build looks for it at the top of your folder. Move your .java files there%s."
            .formatted(
                first.substring(0, first.lastIndexOf('/') + 1),
                packageName.isEmpty()
                    ? ""
                    : ", and delete the line `package " + packageName + ";` from each"));
  }

  /** For a build that ended well and left these files, but not its product. */
  public static Optional<String> otherProduct(String product, List<String> files) {
    String wanted = SourceFiles.stem(product);
    if (product.endsWith(".class")
        && files.stream().anyMatch(file -> file.endsWith(".class"))
        && files.stream().noneMatch(file -> file.endsWith(wanted + ".class"))) {
      return Optional.of(
          "It built no class named `"
              + wanted
              + "`. If you renamed that class, give it its name back.");
    }
    return files.stream()
        .filter(file -> product.endsWith(".jar") && file.endsWith(".jar"))
        .findFirst()
        .map(
            other ->
                "There is `%s`, but the name must be exactly `%s`, at the top of your folder."
                    .formatted(other, product));
  }
}
