package nqgrade.publish;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import nqgrade.text.Amounts;
import org.jspecify.annotations.Nullable;

/** The calls of Canvas's REST API that publishing needs, and the names of their fields. */
final class CanvasApi {
  private static final String SUBMISSIONS =
      "/submissions?include%5B%5D=submission_comments&include%5B%5D=user&include%5B%5D=group"
          + "&per_page=100";

  private final CanvasConnection connection;
  private final CanvasAddress address;

  CanvasApi(CanvasConnection connection) {
    this.connection = connection;
    this.address = connection.address();
  }

  CanvasAssignment assignment() throws IOException {
    JsonNode reply = connection.getObject(address.assignment(""));
    if (!reply.has("name")) {
      throw connection.notCanvas();
    }
    return new CanvasAssignment(
        connection.text(reply.path("name")),
        number(reply.path("points_possible")),
        reply.path("published").asBoolean(true),
        connection.text(reply.path("grading_type")),
        reply.path("moderated_grading").asBoolean() && !reply.path("grades_published").asBoolean(),
        reply.hasNonNull("group_category_id")
            && !reply.path("grade_group_students_individually").asBoolean());
  }

  /** One for each student, also if a list that changes meanwhile has a student on two pages. */
  List<CanvasSubmission> submissions() throws IOException {
    Map<String, JsonNode> byUser = new LinkedHashMap<>();
    for (JsonNode item : connection.getList(address.assignment(SUBMISSIONS))) {
      String userId = item.path("user_id").asText();
      if (!userId.matches("\\d{1,20}")) {
        throw new CanvasFailure(
            CanvasFailure.Kind.REFUSED,
            "Canvas does not say whose each submission is; anonymous grading is not supported");
      }
      byUser.put(userId, item);
    }
    return byUser.values().stream().map(item -> submission(item, byUser.keySet())).toList();
  }

  /** Whether the course may take points for lateness: it does, or Canvas will not tell. */
  boolean mayDeductForLateness() throws IOException {
    try {
      return connection
          .getObject(address.course("/late_policy"))
          .at("/late_policy/late_submission_deduction_enabled")
          .asBoolean(true);
    } catch (CanvasFailure failure) {
      return failure.kind() != CanvasFailure.Kind.NOT_FOUND;
    }
  }

  /** Sends the grade and the comment in one request, each only if Canvas lacks it. */
  void post(Posting posting) throws IOException {
    Map<String, String> form = new LinkedHashMap<>();
    if (posting.changesGrade()) {
      form.put("submission[posted_grade]", Amounts.points(posting.score()));
    }
    if (posting.addsComment()) {
      form.put("comment[text_comment]", posting.comment().text());
    }
    connection.put(address.assignment("/submissions/" + posting.submission().userId()), form);
  }

  private CanvasSubmission submission(JsonNode item, Set<String> studentIds) {
    JsonNode user = item.path("user");
    return new CanvasSubmission(
        item.path("user_id").asText(),
        connection.text(user.path("name")),
        Stream.of("sis_user_id", "login_id", "integration_id")
            .map(field -> connection.text(user.path(field)))
            .toList(),
        connection.text(item.at("/group/id")),
        number(item.path(item.has("entered_score") ? "entered_score" : "score")),
        item.path("excused").asBoolean(),
        item.path("late").asBoolean(),
        item.path("points_deducted").asDouble() > 0,
        StreamSupport.stream(item.path("submission_comments").spliterator(), false)
            .filter(comment -> !studentIds.contains(comment.path("author_id").asText()))
            .sorted(Comparator.comparingLong(comment -> comment.path("id").asLong()))
            .map(comment -> comment.path("comment").asText(""))
            .toList());
  }

  private static @Nullable BigDecimal number(JsonNode field) {
    return field.isNumber() ? field.decimalValue() : null;
  }
}
