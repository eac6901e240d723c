package nqgrade.output.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.text.Amounts;
import nqgrade.output.publish.CanvasFailure.Kind;

/** Requests to one Canvas host, one at a time: pages, throttling, time-outs and error messages. */
public final class CanvasConnection {
  private static final int MOST_READ_ATTEMPTS = 3;
  private static final int MOST_THROTTLED_WAITS = 7;
  private static final int LONGEST_WAIT_IN_PAUSES = 120;
  private static final int MOST_PAGES = 2000;
  private static final Pattern NEXT_LINK =
      Pattern.compile("(?i)<([^>]*)>[^<]*?;\\s*rel\\s*=\\s*\"?next\\b");

  /**
   * How long to wait.
   *
   * @param timeout for one whole reply
   * @param pause before a request is first repeated; it doubles each time
   */
  public record Timing(Duration timeout, Duration pause) {
    public static final Timing DEFAULT = new Timing(Duration.ofSeconds(30), Duration.ofSeconds(1));
  }

  private final ObjectMapper json =
      new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
  private final CanvasAddress address;
  private final CanvasToken token;
  private final Timing timing;
  private final Consumer<String> progress;
  private final HttpClient client;

  /** Makes no connection yet. {@code progress} is told of each wait. */
  public CanvasConnection(
      CanvasAddress address, CanvasToken token, Timing timing, Consumer<String> progress) {
    this.address = address;
    this.token = token;
    this.timing = timing;
    this.progress = progress;
    HttpClient.Builder builder =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER);
    // A proxy could read the token of a request that is not encrypted.
    client = (address.isHttps() ? builder : builder.proxy(HttpClient.Builder.NO_PROXY)).build();
  }

  CanvasAddress address() {
    return address;
  }

  /** A text field of a reply, safe to print; empty if it is absent or null. */
  String text(JsonNode field) {
    return token.printable(field.asText(""));
  }

  JsonNode getObject(URI uri) throws IOException {
    JsonNode body = parse(get(uri).body());
    if (!body.isObject()) {
      throw notCanvas();
    }
    return body;
  }

  /** The items of every page of a list. */
  List<JsonNode> getList(URI first) throws IOException {
    List<JsonNode> items = new ArrayList<>();
    Set<URI> seen = new HashSet<>();
    for (Optional<URI> page = Optional.of(first); page.isPresent(); ) {
      if (!seen.add(page.get()) || seen.size() > MOST_PAGES) {
        throw new CanvasFailure(Kind.BROKEN, "the pages of Canvas's list do not come to an end");
      }
      HttpResponse<String> reply = get(page.get());
      JsonNode body = parse(reply.body());
      if (!body.isArray()) {
        throw notCanvas();
      }
      body.forEach(items::add);
      page = nextPage(reply);
    }
    return items;
  }

  /** Sends a form. It is repeated only if throttled, as Canvas has then not acted on it. */
  void put(URI uri, Map<String, String> form) throws IOException {
    String body =
        form.entrySet().stream()
            .map(
                field ->
                    URLEncoder.encode(field.getKey(), UTF_8)
                        + "="
                        + URLEncoder.encode(field.getValue(), UTF_8))
            .collect(Collectors.joining("&"));
    send(
        request(uri)
            .header("Content-Type", "application/x-www-form-urlencoded")
            .PUT(HttpRequest.BodyPublishers.ofString(body))
            .build());
  }

  private HttpResponse<String> get(URI uri) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        return send(request(uri).build());
      } catch (CanvasFailure failure) {
        if (failure.kind() != Kind.BROKEN || attempt == MOST_READ_ATTEMPTS) {
          throw failure;
        }
        sleep(timing.pause().multipliedBy(attempt));
      }
    }
  }

  /** Every request begins here, so none takes the token to another origin. */
  private HttpRequest.Builder request(URI uri) throws CanvasFailure {
    if (!address.hasOriginOf(uri)) {
      throw new CanvasFailure(
          Kind.REFUSED,
          "Canvas's list goes on at %s, but the token goes only to %s; if that is your Canvas too, give its address with --canvas"
              .formatted(withoutQuery(uri.toString()), address.host()));
    }
    return HttpRequest.newBuilder(uri)
        .header("Authorization", token.authorization())
        .header("Accept", "application/json")
        .header("User-Agent", "nqgrade");
  }

  private HttpResponse<String> send(HttpRequest request) throws IOException {
    HttpResponse<String> reply = exchange(request);
    for (int waits = 0; isThrottled(reply); waits++) {
      Duration wait = throttledWait(reply, waits);
      if (waits == MOST_THROTTLED_WAITS
          || wait.compareTo(timing.pause().multipliedBy(LONGEST_WAIT_IN_PAUSES)) > 0) {
        throw new CanvasFailure(
            Kind.UNAVAILABLE, "Canvas keeps throttling this token's requests; try again later");
      }
      progress.accept("Canvas is throttling requests; waiting " + Amounts.duration(wait) + ".");
      sleep(wait);
      reply = exchange(request);
    }
    if (reply.statusCode() / 100 != 2) {
      throw failure(reply);
    }
    return reply;
  }

  /**
   * Sends a request, with a time-out for the whole reply. HttpClient's own ends once the headers
   * have come.
   */
  private HttpResponse<String> exchange(HttpRequest request) throws IOException {
    Future<HttpResponse<String>> reply =
        client.sendAsync(request, HttpResponse.BodyHandlers.ofString(UTF_8));
    try {
      return reply.get(timing.timeout().toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw new CanvasFailure(
          Kind.UNAVAILABLE,
          address.host() + " did not answer within " + Amounts.duration(timing.timeout()));
    } catch (ExecutionException e) {
      // The cause is not chained, as its message may quote the server, and so the token.
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      throw new CanvasFailure(
          Kind.BROKEN,
          cause instanceof ConnectException
              ? "cannot connect to " + address.host() + "; check the address and the network"
              : "the connection to %s failed (%s)"
                  .formatted(
                      address.host(),
                      token.printable(Objects.requireNonNullElse(cause.getMessage(), "no reply"))));
    } catch (InterruptedException e) {
      throw interrupted();
    } finally {
      reply.cancel(true);
    }
  }

  private static boolean isThrottled(HttpResponse<String> reply) {
    return reply.statusCode() == 429
        || (reply.statusCode() == 403 && reply.body().contains("Rate Limit Exceeded"));
  }

  private Duration throttledWait(HttpResponse<String> reply, int earlierWaits) {
    Duration doubled = timing.pause().multipliedBy(1L << earlierWaits);
    return reply
        .headers()
        .firstValue("Retry-After")
        .filter(seconds -> seconds.matches("\\d{1,9}"))
        .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)))
        .filter(asked -> asked.compareTo(doubled) > 0)
        .orElse(doubled);
  }

  private CanvasFailure failure(HttpResponse<String> reply) {
    int status = reply.statusCode();
    String answered = "Canvas answered " + status + quote(reply.body());
    if (status / 100 == 3) {
      return new CanvasFailure(
          Kind.REFUSED,
          "%s redirects to %s, and the token follows no redirect; give --canvas the address that the browser shows once the assignment's page has loaded"
              .formatted(
                  address.host(),
                  withoutQuery(reply.headers().firstValue("Location").orElse("another address"))));
    }
    // Canvas also answers 401 to a valid token that lacks a right, but then without this header.
    if (status == 401 && reply.headers().firstValue("WWW-Authenticate").isPresent()) {
      return new CanvasFailure(
          Kind.BAD_TOKEN,
          "%s: the token in %s is wrong or has expired, or is for another Canvas than %s"
              .formatted(answered, CanvasToken.VARIABLE, address.host()));
    }
    return switch (status) {
      case 401, 403 ->
          new CanvasFailure(
              Kind.REFUSED,
              answered
                  + ": the token's owner may not do this, or the course or grading period has"
                  + " ended");
      case 404 ->
          new CanvasFailure(
              Kind.NOT_FOUND,
              answered
                  + (reply.request().method().equals("GET")
                      ? ": it has no such course or assignment, or the token's owner may not see"
                          + " it; check the address given with --canvas"
                      : ": the student no longer has this assignment"));
      default -> new CanvasFailure(status < 500 ? Kind.REFUSED : Kind.BROKEN, answered);
    };
  }

  /** The message in an error's body, in brackets. A web page is not quoted. */
  private String quote(String body) {
    JsonNode parsed = parse(body);
    String message =
        parsed.isContainerNode() ? reasons(parsed).collect(Collectors.joining("; ")) : body;
    return message.isBlank() || message.strip().startsWith("<")
        ? ""
        : " (\"" + token.printable(message) + "\")";
  }

  /** Canvas gives a reason as "error", as "errors", or as a "message" at any depth. */
  private static Stream<String> reasons(JsonNode body) {
    return Stream.of("error", "errors", "message")
        .flatMap(field -> body.findValues(field).stream())
        .filter(JsonNode::isTextual)
        .map(JsonNode::asText)
        .distinct();
  }

  private Optional<URI> nextPage(HttpResponse<String> reply) throws CanvasFailure {
    Matcher next = NEXT_LINK.matcher(String.join(",", reply.headers().allValues("Link")));
    try {
      return next.find()
          ? Optional.of(reply.uri().resolve(new URI(next.group(1))))
          : Optional.empty();
    } catch (URISyntaxException e) {
      throw notCanvas();
    }
  }

  private String withoutQuery(String uri) {
    return token.printable(uri.replaceFirst("[?#].*", ""));
  }

  private JsonNode parse(String body) {
    try {
      return json.readTree(body);
    } catch (JsonProcessingException e) {
      return MissingNode.getInstance();
    }
  }

  CanvasFailure notCanvas() {
    return new CanvasFailure(
        Kind.BROKEN,
        "the reply from "
            + address.host()
            + " is not what Canvas's API sends; check the address, and that no sign-in page of the"
            + " network is in the way");
  }

  private static void sleep(Duration duration) throws InterruptedIOException {
    try {
      Thread.sleep(duration.toMillis());
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  private static InterruptedIOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException();
  }
}
