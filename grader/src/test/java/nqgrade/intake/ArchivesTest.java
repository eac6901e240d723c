package nqgrade.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nqgrade.intake.Course.tarGz;
import static nqgrade.intake.Course.zip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import nqgrade.intake.Course.Taken;
import nqgrade.intake.git.CommitForm;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchivesTest {
  private Course course;

  @BeforeEach
  void makeCourse(@TempDir Path folder) throws IOException {
    course = new Course(folder);
  }

  @Test
  void readsArchivesFromEverySystem() throws IOException {
    course.file(
        "windows.zip",
        zip(Course.entries("hw\\Makefile", "hw\\Dé.java"), Charset.forName("IBM437")));
    course.file("mac.zip", zip("hw/Makefile", "hw/Dé.java", "__MACOSX/hw/._Makefile"));
    course.file("linux.tgz", tarGz("./hw/Makefile", "./hw/Dé.java"));
    course.file("renamed.zip", tarGz("Makefile", "Dé.java"));
    course.file("inner/hw1.zip", zip(Map.of("again.tar.gz", tarGz("Makefile", "Dé.java")), UTF_8));
    course.files("loose/Makefile", "loose/Dé.java", "beside/Makefile");
    course.file("beside/all.zip", zip("Makefile", "Dé.java"));

    assertThat(course.open().submissions())
        .hasSize(7)
        .allSatisfy(
            submission -> {
              Taken taken = course.take(submission);
              assertThat(taken.files()).containsExactly("Dé.java", "Makefile");
              assertThat(taken.doubts()).isEmpty();
            });
    assertThat(course.base.resolve("scratch")).isEmptyDirectory();
  }

  @Test
  void aClassArchiveMayHoldFoldersAndArchivesAndOneBadStudent() throws IOException {
    Map<String, byte[]> entries =
        Course.entries("all/s1/Makefile", "all/s3/Makefile", "all/s3/../../../x");
    entries.put("all/s2.zip", zip("w/Makefile"));
    Intake intake =
        course.open(course.file("all.zip", zip(entries, UTF_8)), Course.HW1, CommitForm.NONE);

    assertThat(course.take(intake, "s1").text("Makefile")).isEqualTo("all/s1/Makefile");
    assertThat(course.take(intake, "s2").text("Makefile")).isEqualTo("w/Makefile");
    assertThat(course.take(intake, "s3").doubts()).containsExactly("archive-escapes");
  }

  @Test
  void oneStudentsArchiveIsAClassOfOne() throws IOException {
    Intake intake =
        course.open(
            course.file("s1.zip", zip("w/Makefile", "w/lib/Q.java")), Course.HW1, CommitForm.NONE);

    assertThat(course.take(intake, "s1").files()).containsExactly("Makefile", "lib/Q.java");
  }

  @Test
  void damageIsNeverGraded() throws IOException {
    byte[] whole = zip(Map.of("Makefile", "all: jar".getBytes(UTF_8)), UTF_8);
    byte[] packed = tarGz("Makefile", "Q.java");
    Charset bytewise = StandardCharsets.ISO_8859_1;
    course.file("cut.zip", Arrays.copyOf(whole, whole.length / 2));
    course.file(
        "flipped.zip",
        new String(whole, bytewise).replace("all: jar", "all: war").getBytes(bytewise));
    course.file("cut-late.tgz", Arrays.copyOf(packed, packed.length - 4));
    course.file("cut-early.tgz", Arrays.copyOf(packed, packed.length / 2));
    course.file("empty.zip", new byte[0]);
    course.file("long-name.zip", zip("Makefile", "x".repeat(300)));
    course.files("other.rar");

    assertAllRefused(7, "hand-in-unreadable");
  }

  @Test
  void anArchiveThatEscapesIsNotUnpacked() throws IOException {
    Path target = course.base.resolve("escaped");
    course.file("up.zip", zip("Makefile", "../escaped"));
    course.file("back.zip", zip("Makefile", "a\\..\\..\\escaped"));
    course.file("absolute.tgz", tarGz("Makefile", "/" + target.getFileName() + "/.."));

    assertAllRefused(3, "archive-escapes");
    assertThat(target).doesNotExist();
  }

  @Test
  void archivesPastALimitAreRefusedBeforeTheyAreUnpacked() throws IOException {
    byte[] nested = zip("Makefile", "Q.java");
    for (int depth = 0; depth < 4; depth++) {
      nested = zip(Map.of("inner.zip", nested), UTF_8);
    }
    course.file("nested.zip", nested);
    course.file(
        "many.zip",
        zip(IntStream.range(0, 50_001).mapToObj(Integer::toString).toArray(String[]::new)));
    TarArchiveEntry huge = new TarArchiveEntry("Makefile");
    huge.setSize(1L << 32);
    byte[] header = new byte[1024];
    huge.writeEntryHeader(header);
    try (OutputStream out =
        new GZIPOutputStream(Files.newOutputStream(course.submissions.resolve("huge.tgz")))) {
      out.write(header);
    }

    assertAllRefused(3, "hand-in-too-large");
  }

  private void assertAllRefused(int count, String code) throws IOException {
    assertThat(course.open().submissions())
        .hasSize(count)
        .allSatisfy(
            submission -> {
              Taken taken = course.take(submission);
              assertThat(taken.doubts()).containsExactly(code);
              assertThat(taken.folder()).isEmptyDirectory();
            });
  }
}
