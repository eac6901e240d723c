package nqgrade.output.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.lang3.StringUtils;

/** One tab of the review page, without a browser. It knows the class as it last loaded it. */
final class ReviewClient {
  record Reply(int status, String body) {
    String expect(int wanted) {
      assertThat(status).as(body).isEqualTo(wanted);
      return body;
    }
  }

  private final ObjectMapper json = new ObjectMapper();
  private final URI address;
  private final List<String> saved = new ArrayList<>();
  private JsonNode students = json.createArrayNode();

  ReviewClient(URI address) throws IOException {
    this.address = address;
    load();
  }

  void load() throws IOException {
    String page = get("").expect(200);
    students = json.readTree(page.split("id=\"review-data\">", -1)[1]).path("students");
  }

  Reply get(String name) throws IOException {
    return send("GET " + address.getPath() + name, "Host: " + address.getAuthority(), "");
  }

  /** Saves a change, and loads the page again if that worked. */
  Reply save(String action, String value, String... ids) throws IOException {
    return post("save", change(action, value, ids));
  }

  Reply mark(String id, String part, String points) throws IOException {
    ObjectNode change = change("MARKS", "", id);
    change.putObject("marks").put(part, points);
    return post("save", change);
  }

  /**
   * Adds, changes or removes comments. Keys and values take turns in each text, with commas between
   * them.
   */
  Reply comment(String action, String picked, String comment, String... ids) throws IOException {
    ObjectNode change = change(action + "_COMMENT", "", ids);
    Map.of("picked", picked, "comment", comment)
        .forEach(
            (name, text) -> {
              String[] words = StringUtils.split(text, ',');
              for (int at = 0; at < words.length; at += 2) {
                change.withObject(name).put(words[at], words[at + 1]);
              }
            });
    return post("save", change);
  }

  /** Takes back one of this tab's saves, counted from 0. */
  Reply undo(int number) throws IOException {
    return post("undo", json.createObjectNode().put("key", saved.get(number)));
  }

  ObjectNode change(String action, String value, String... ids) {
    ObjectNode change = json.createObjectNode();
    change
        .put("action", action)
        .put("value", value)
        .put("reason", "Why.")
        .put("key", UUID.randomUUID().toString());
    List.of("marks", "comment", "picked").forEach(change::putObject);
    ObjectNode versions = change.putObject("students");
    students
        .valueStream()
        .filter(student -> List.of(ids).contains(student.path("id").asText()))
        .forEach(student -> versions.set(student.path("id").asText(), student.path("version")));
    return change;
  }

  Reply post(String action, JsonNode body) throws IOException {
    String host = address.getAuthority();
    Reply reply =
        send(
            "POST " + address.getPath() + action,
            "Host: " + host + "\r\nOrigin: http://" + host,
            body.toString());
    if (reply.status == 200) {
      if (action.equals("save")) {
        saved.add(body.path("key").asText());
      }
      load();
    }
    return reply;
  }

  /** Java's own client would not let a test choose the Host header. */
  Reply send(String request, String headers, String body) throws IOException {
    try (Socket socket = new Socket(address.getHost(), address.getPort())) {
      String text =
          "%s HTTP/1.1\r\n%s\r\nConnection: close\r\nContent-Length: %s\r\n\r\n%s"
              .formatted(request, headers, body.getBytes(UTF_8).length, body);
      socket.getOutputStream().write(text.getBytes(UTF_8));
      String[] reply =
          new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
      return new Reply(Integer.parseInt(reply[0].split(" ", -1)[1]), reply[1]);
    }
  }
}
