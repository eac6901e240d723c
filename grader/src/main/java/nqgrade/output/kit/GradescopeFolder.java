package nqgrade.output.kit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nqgrade.base.files.AtomicFile;
import nqgrade.base.files.TextFile;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Printable;
import nqgrade.base.text.Timestamps;
import nqgrade.grading.assessment.TierResult;
import nqgrade.model.Receipt;

/**
 * Gradescope's /autograder folder: what it tells of a submission, and the results.json it takes.
 */
public final class GradescopeFolder {
  private final ObjectMapper mapper = new ObjectMapper();
  private final Path root;
  private final JsonNode metadata;

  public GradescopeFolder(Path root) throws IOException {
    this.root = root;
    this.metadata =
        Files.exists(metadataFile())
            ? mapper.readTree(TextFile.read(metadataFile()).text())
            : mapper.createObjectNode();
  }

  public Path submission() {
    return root.resolve("submission");
  }

  /** What student code must not reach. */
  public List<Path> secrets() {
    return List.of(root.resolve("source"), root.resolve("results"), submission(), metadataFile());
  }

  /** When it was handed in. The clock is never asked, or a regrade would change the outcome. */
  Optional<Receipt.Stamp> submitted() {
    return time(metadata.path("created_at")).map(time -> new Receipt.Stamp(time, "Gradescope"));
  }

  /** A student's own due date, which is how extensions arrive, or else the assignment's. */
  public Optional<OffsetDateTime> dueDate() {
    List<OffsetDateTime> times = new ArrayList<>();
    metadata
        .path("users")
        .forEach(user -> time(user.path("assignment").path("due_date")).ifPresent(times::add));
    return times.stream()
        .max(OffsetDateTime.timeLineOrder())
        .or(() -> time(metadata.path("assignment").path("due_date")));
  }

  /**
   * The score stands at the top, where it overrides a sum; tiers are tests without points.
   * Gradescope shows no total while a test is held back.
   *
   * @param heldBack the names of the tiers that are shown only once grades are published
   * @param wholeFeedback is shown only then too; empty if {@code output} is all of it
   */
  void write(
      BigDecimal score,
      String output,
      List<TierResult> tierResults,
      Set<String> heldBack,
      String wholeFeedback)
      throws IOException {
    ObjectNode result = text(output).put("score", new BigDecimal(Amounts.points(score)));
    ArrayNode tests = result.putArray("tests");
    for (TierResult tierResult : tierResults) {
      ObjectNode test =
          tests
              .addObject()
              .put(
                  "name",
                  tierResult.name() + " (" + Amounts.points(tierResult.points()) + " points)")
              .put("status", tierResult.passed() ? "passed" : "failed")
              .put("output", Printable.text(tierResult.words()));
      if (heldBack.contains(tierResult.name())) {
        test.put("visibility", "after_published");
      }
    }
    if (!wholeFeedback.isEmpty()) {
      tests
          .addObject()
          .put("name", "Score and feedback")
          .put("output", wholeFeedback)
          .put("visibility", "after_published");
    }
    write(result);
  }

  /** A result without a score, which the platform shows as its autograder's failure, not as a 0. */
  public void writeFailure(String cause) throws IOException {
    write(
        text(
            "Grading failed on our side, which is not your fault. Please tell the course staff: "
                // Only the first line of the error is shown. Later ones are for staff, and may
                // quote a hidden input.
                + cause.lines().findFirst().orElse("")));
  }

  private ObjectNode text(String output) {
    return mapper
        .createObjectNode()
        .put("output", Printable.text(output))
        .put("output_format", "text")
        .put("test_output_format", "text")
        .put("test_name_format", "text");
  }

  private void write(ObjectNode result) throws IOException {
    AtomicFile.write(
        Files.createDirectories(root.resolve("results")).resolve("results.json"),
        result.toPrettyString() + "\n");
  }

  private Path metadataFile() {
    return root.resolve("submission_metadata.json");
  }

  private static Optional<OffsetDateTime> time(JsonNode value) {
    return value.isTextual()
        ? Optional.of(Timestamps.parse(value.asText(), ZoneId.systemDefault()))
        : Optional.empty();
  }
}
