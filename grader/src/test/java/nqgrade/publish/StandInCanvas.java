package nqgrade.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** One assignment of a Canvas, served on loopback, two students to a page. */
public final class StandInCanvas implements AutoCloseable {
  public static final String TOKEN = "1234~sEcReTtOkEn";

  private static final String ASSIGNMENT = "/api/v1/courses/12/assignments/34";
  private static final int PAGE_SIZE = 2;
  private static final int TEACHER = 1;

  /** What is done with one request in place of the usual. */
  public interface Fault {
    void handle(HttpExchange exchange) throws IOException;
  }

  private final ObjectMapper json = new ObjectMapper();
  private final ObjectNode assignment = json.createObjectNode();
  private final Map<Integer, ObjectNode> submissions = new ConcurrentSkipListMap<>();
  private final Map<String, Queue<Fault>> faults = new ConcurrentHashMap<>();
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final CountDownLatch closed = new CountDownLatch(1);
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;
  private volatile boolean latePolicy;

  public StandInCanvas() throws IOException {
    assignment.put("name", "Homework 1").put("points_possible", 10.0).put("published", true);
    assignment.put("grading_type", "points").putNull("group_category_id");
    server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  public String origin() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /** The address that a browser would show. */
  public String page() {
    return origin() + "/courses/12/assignments/34?module_item_id=5";
  }

  public ObjectNode assignment() {
    return assignment;
  }

  /** A student's submission, to be read or changed. The first call enrols the student. */
  public ObjectNode student(int id) {
    return submissions.computeIfAbsent(
        id,
        absent -> {
          ObjectNode submission = json.createObjectNode().put("user_id", id);
          submission.putNull("score").putNull("entered_score").putArray("submission_comments");
          submission.putObject("user").put("name", "Student " + id).put("login_id", "login" + id);
          submission.putObject("group").putNull("id");
          return submission;
        });
  }

  /** Makes this a group assignment, with these students in one group. */
  public void group(int... ids) {
    assignment.put("group_category_id", 7);
    for (int id : ids) {
      student(id).putObject("group").put("id", ids[0]);
    }
  }

  /** From now on, a late hand-in loses a point when it is graded. */
  public void turnOnLatePolicy() {
    latePolicy = true;
  }

  public void grade(int id, double score) {
    double deducted = latePolicy && student(id).path("late").asBoolean() ? 1 : 0;
    student(id).put("entered_score", score).put("score", score - deducted);
    student(id).put("points_deducted", deducted);
  }

  /** Adds a comment, with its spacing changed as a server might change it. */
  public void comment(int id, int author, String text) {
    ArrayNode comments = student(id).withArray("submission_comments");
    comments
        .addObject()
        .put("id", comments.size())
        .put("author_id", author)
        .put("comment", text.strip().replace("\n", "\r\n"));
  }

  public List<String> comments(int id) {
    return student(id).findValuesAsText("comment").stream()
        .map(text -> text.replace("\r\n", "\n"))
        .toList();
  }

  /** Each student's grade and number of comments, such as "10.0/1". */
  public List<String> gradebook() {
    return submissions.keySet().stream()
        .map(id -> student(id).get("entered_score").asText("-") + "/" + comments(id).size())
        .toList();
  }

  /** The method and the last part of the path of each request, such as "PUT 101". */
  public List<String> requests() {
    return List.copyOf(requests);
  }

  /** Gives the next requests of this kind, named as in {@link #requests}, one fault each. */
  public void on(String request, Fault... next) {
    faults.computeIfAbsent(request, absent -> new ConcurrentLinkedQueue<>()).addAll(List.of(next));
  }

  /** Forgets the faults that no request has met. */
  public void mend() {
    faults.clear();
  }

  /** A reply with these headers, given as name and value in turn. */
  public static Fault reply(int status, String body, String... headers) {
    return exchange -> {
      for (int i = 0; i < headers.length; i += 2) {
        exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
      }
      // On a connection that stays open, the JDK's server delays each small body by 40 ms.
      exchange.getResponseHeaders().add("Connection", "close");
      exchange.sendResponseHeaders(status, 0);
      exchange.getResponseBody().write(body.getBytes(UTF_8));
    };
  }

  /** Acts on a PUT, then closes the connection without a reply. */
  public Fault actThenDrop() {
    return this::update;
  }

  /** Acts on a PUT, then says nothing until the server is closed. */
  public Fault actThenHang() {
    return exchange -> {
      update(exchange);
      hang();
    };
  }

  /** Sends the headers and the start of a body, then nothing until the server is closed. */
  public Fault stall() {
    return exchange -> {
      reply(200, "[").handle(exchange);
      exchange.getResponseBody().flush();
      hang();
    };
  }

  @Override
  public void close() {
    closed.countDown();
    server.stop(0);
    threads.shutdown();
  }

  private void hang() throws IOException {
    try {
      if (!closed.await(1, TimeUnit.MINUTES)) {
        throw new IOException("the client never gave up");
      }
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      String request = exchange.getRequestMethod() + " " + lastPart(exchange);
      requests.add(request);
      Fault fault = faults.getOrDefault(request, new ConcurrentLinkedQueue<>()).poll();
      (fault == null ? usual(exchange) : fault).handle(exchange);
    }
  }

  private Fault usual(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    String authorization = exchange.getRequestHeaders().getFirst("Authorization");
    if (!("Bearer " + TOKEN).equals(authorization)) {
      return reply(401, error("Invalid: " + authorization), "WWW-Authenticate", "Bearer");
    }
    if (path.equals(ASSIGNMENT)) {
      return reply(200, assignment.toString());
    }
    if (path.equals(ASSIGNMENT + "/submissions")) {
      return list(exchange.getRequestURI().getRawQuery());
    }
    if (path.startsWith(ASSIGNMENT + "/submissions/")) {
      return reply(200, update(exchange).toString());
    }
    return path.equals("/api/v1/courses/12/late_policy") && latePolicy
        ? reply(200, "{\"late_policy\": {\"late_submission_deduction_enabled\": true}}")
        : reply(404, error("The specified resource does not exist."));
  }

  private Fault list(String query) {
    Map<String, List<String>> asked = fields(query);
    int from = Integer.parseInt(asked.getOrDefault("from", List.of("0")).get(0));
    ArrayNode page = json.createArrayNode();
    List<String> unasked = new ArrayList<>(List.of("submission_comments", "user", "group"));
    unasked.removeAll(asked.getOrDefault("include[]", List.of()));
    submissions.values().stream()
        .skip(from)
        .limit(PAGE_SIZE)
        .forEach(submission -> page.add(submission.deepCopy().remove(unasked)));
    String first = origin() + ASSIGNMENT + "/submissions?" + query.replaceAll("&from=.*", "");
    String links = "<" + first + ">; rel=\"first\"";
    if (from + PAGE_SIZE < submissions.size()) {
      links += ",<" + first + "&from=" + (from + PAGE_SIZE) + ">; rel=\"next\"";
    }
    return reply(200, page.toString(), "link", links);
  }

  private ObjectNode update(HttpExchange exchange) throws IOException {
    int id = Integer.parseInt(lastPart(exchange));
    Map<String, List<String>> form =
        fields(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
    for (String score : form.getOrDefault("submission[posted_grade]", List.of())) {
      submissions.keySet().stream()
          .filter(other -> other == id || sharesGrade(id, other))
          .forEach(other -> grade(other, Double.parseDouble(score)));
    }
    form.getOrDefault("comment[text_comment]", List.of())
        .forEach(text -> comment(id, TEACHER, text));
    return student(id);
  }

  private boolean sharesGrade(int id, int other) {
    JsonNode group = student(id).at("/group/id");
    return !assignment.path("grade_group_students_individually").asBoolean()
        && !group.isNull()
        && group.equals(student(other).at("/group/id"));
  }

  private String error(String message) {
    ObjectNode body = json.createObjectNode();
    body.putArray("errors").addObject().put("message", message);
    return body.toString();
  }

  private static String lastPart(HttpExchange exchange) {
    return exchange.getRequestURI().getPath().replaceAll(".*/", "");
  }

  private static Map<String, List<String>> fields(String encoded) {
    Map<String, List<String>> fields = new HashMap<>();
    for (String field : encoded.split("&", -1)) {
      String[] parts = field.split("=", 2);
      fields
          .computeIfAbsent(URLDecoder.decode(parts[0], UTF_8), absent -> new ArrayList<>())
          .add(URLDecoder.decode(parts[1], UTF_8));
    }
    return fields;
  }
}
