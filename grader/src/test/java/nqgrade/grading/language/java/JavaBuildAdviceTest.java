package nqgrade.grading.language.java;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import nqgrade.base.source.Language;
import nqgrade.base.source.SourceFiles;
import nqgrade.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaBuildAdviceTest {
  @TempDir Path folder;

  @Test
  void sourcesAsAnIdeLeavesThemAreNamedOnlyIfTheBuildFoundNone() throws IOException {
    Project.write(folder.resolve("src/hw/Main.java"), "package hw; class Main {}");
    SourceFiles sources = SourceFiles.in(folder);

    assertThat(
            JavaBuildAdvice.sourcesInSubfolder("error: file not found: Main.java", sources)
                .orElseThrow())
        .contains("Your code is in src/hw/", "delete the line `package hw;`");
    assertThat(JavaBuildAdvice.sourcesInSubfolder("Main.java:1: error: ';' expected", sources))
        .isEmpty();
  }

  @Test
  void aHelperInJavaDoesNotMakeWorkInCJava() throws IOException {
    Project.write(folder.resolve("main.c"), "");
    Project.write(folder.resolve("tools/Generator.java"), "");

    assertThat(SourceFiles.ofWork(folder, List.of(), "./main").language()).isEqualTo(Language.C);
    assertThat(SourceFiles.ofWork(folder, List.of(), "java Generator").language())
        .isEqualTo(Language.JAVA);
  }
}
