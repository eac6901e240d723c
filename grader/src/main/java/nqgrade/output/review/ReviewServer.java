package nqgrade.output.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;
import nqgrade.grading.rubric.RubricReader;
import nqgrade.results.folder.ResultsFolder;

/**
 * Serves the review page on loopback. Every address starts with a token that is new at each start,
 * which keeps out other users of the machine; Host and Origin keep out other sites in the browser.
 */
public final class ReviewServer implements AutoCloseable {
  private static final int MAX_REQUEST_BYTES = 1 << 20;
  // The statuses by which the page knows what to do about a failure.
  private static final int REFUSED = 409;
  private static final int OUTDATED = 412;
  private static final int LOCKED = 423;

  private static final int LOWEST_PORT = 20_000;
  private static final int PORTS = 10_000;
  private static final String LOOPBACK = "127.0.0.1";

  @SuppressWarnings("ArrayRecordComponent") // A response is only sent, never compared.
  private record Response(int status, String type, byte[] body) {
    static Response text(int status, String message) {
      return new Response(status, "text/plain", (message + "\n").getBytes(UTF_8));
    }
  }

  private record UndoRequest(String key) {}

  private record UpdateRequest(Map<String, String> known) {}

  private final JsonMapper json =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
          .build();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Path root;
  private final ReviewSession session;
  private final HttpServer server;
  private final String prefix;

  /**
   * Brings the results up to date, and starts to serve them.
   *
   * @param port 0 for the usual one of these results and this reviewer, or any if that is taken. A
   *     browser keeps unsaved text for each port.
   */
  public ReviewServer(ResultsFolder results, RubricReader reader, int port, String reviewer)
      throws IOException {
    root = results.root().toRealPath();
    session = new ReviewSession(results, reader, reviewer);
    byte[] token = new byte[16];
    new SecureRandom().nextBytes(token);
    prefix = "/" + HexFormat.of().formatHex(token) + "/";
    server = HttpServer.create();
    InetAddress loopback = InetAddress.getAllByName(LOOPBACK)[0];
    try {
      server.bind(
          new InetSocketAddress(
              loopback,
              port != 0 ? port : LOWEST_PORT + Math.floorMod(session.identity().hashCode(), PORTS)),
          0);
    } catch (BindException e) {
      if (port != 0) {
        throw new InputException(
            "cannot listen on port "
                + port
                + ": "
                + Words.reason(e)
                + "; give another --port, or none",
            e);
      }
      server.bind(new InetSocketAddress(loopback, 0), 0);
    }
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  /** The page's address, token included. */
  public URI address() {
    return URI.create("http://" + LOOPBACK + ":" + server.getAddress().getPort() + prefix);
  }

  /** The grades that changed when the results were brought up to date. */
  public List<String> changesAtStart() {
    return session.changesAtStart();
  }

  /** Stops, once any save that is under way has been written. */
  @Override
  public void close() {
    session.end();
    server.stop(0);
    threads.shutdown();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Response response = respond(exchange);
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Type", response.type + "; charset=utf-8");
      headers.set("Cache-Control", "no-store");
      headers.set("Content-Security-Policy", "frame-ancestors 'none'");
      headers.set("Referrer-Policy", "same-origin");
      headers.set("X-Content-Type-Options", "nosniff");
      boolean bodyless = exchange.getRequestMethod().equals("HEAD");
      exchange.sendResponseHeaders(response.status, bodyless ? -1 : response.body.length);
      if (!bodyless) {
        exchange.getResponseBody().write(response.body);
      }
    }
  }

  private Response respond(HttpExchange exchange) {
    boolean saving = exchange.getRequestMethod().equals("POST");
    String path = String.valueOf(exchange.getRequestURI().getPath());

    if (!isFromOurPage(exchange.getRequestHeaders(), saving) || !hasToken(path)) {
      return Response.text(
          403, "open the address that `nqgrade review` printed. It is new at each start.");
    }
    try {
      return switch (exchange.getRequestMethod() + " " + path.substring(prefix.length())) {
        case "GET " -> new Response(200, "text/html", session.page().html(Map.of()));
        case "POST update" ->
            new Response(
                200, "text/html", session.page().html(read(exchange, UpdateRequest.class).known));
        case "POST save" -> reply(session.save(read(exchange, Change.class)));
        case "POST undo" -> reply(session.undo(read(exchange, UndoRequest.class).key));
        default ->
            exchange.getRequestMethod().equals("GET")
                ? script(path.substring(prefix.length()))
                : Response.text(405, "there is no such action.");
      };
    } catch (InputException e) {
      return Response.text(
          e.getCause() instanceof OverlappingFileLockException ? LOCKED : REFUSED,
          e.getMessage() + ".");
    } catch (ReviewSession.OutdatedException e) {
      return Response.text(OUTDATED, e.getMessage() + ".");
    } catch (ReviewSession.PartlyWrittenException e) {
      return Response.text(500, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      String file = e instanceof FileSystemException about ? about.getFile() + ": " : "";
      return Response.text(500, file + Words.reason(e) + ".");
    } catch (RuntimeException e) {
      return Response.text(500, "a fault of nqgrade: " + e + ". Reload to see what is saved.");
    }
  }

  /** The port is not compared, as a tunnel from another machine may use any. */
  private static boolean isFromOurPage(Headers headers, boolean saving) {
    List<String> host = headers.getOrDefault("Host", List.of());
    List<String> origin = headers.getOrDefault("Origin", List.of());
    return host.size() == 1
        && host.get(0).matches("(127\\.0\\.0\\.1|localhost)(:\\d+)?")
        && (origin.isEmpty() ? !saving : origin.equals(List.of("http://" + host.get(0))));
  }

  private boolean hasToken(String path) {
    String start = path.substring(0, Math.min(path.length(), prefix.length()));
    return MessageDigest.isEqual(start.getBytes(UTF_8), prefix.getBytes(UTF_8));
  }

  /** The page loads nothing but scripts, which hold the code of a large class. */
  private Response script(String name) throws IOException {
    Response absent = Response.text(404, "there is no such page.");
    try {
      Path file = root.resolve(name).normalize();
      return name.endsWith(".js") && Files.isRegularFile(file) && file.toRealPath().startsWith(root)
          ? new Response(200, "text/javascript", Files.readAllBytes(file))
          : absent;
    } catch (InvalidPathException e) {
      return absent;
    }
  }

  private <T> T read(HttpExchange exchange, Class<T> type) throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes(MAX_REQUEST_BYTES + 1);
    if (body.length > MAX_REQUEST_BYTES) {
      throw new InputException(
          "this is larger than the limit of " + Amounts.bytes(MAX_REQUEST_BYTES));
    }
    try {
      return Optional.ofNullable(json.readValue(body, type)).orElseThrow();
    } catch (JacksonException | NoSuchElementException e) {
      throw new InputException("the request cannot be read; reload the page", e);
    }
  }

  private Response reply(ReviewSession.Saved saved) throws IOException {
    return new Response(200, "application/json", json.writeValueAsBytes(saved));
  }
}
