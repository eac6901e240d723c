package nqgrade.intake.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Printable;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * Where a student says that their work is. Students write these, so only what is plainly a
 * repository on a server is taken.
 *
 * @param url what git is given; it never begins with a dash
 * @param identity the same for every way to write one repository's address
 * @param within what follows "tree/" or "commit/" in a browser's address: a commit or a branch, and
 *     perhaps a folder
 */
public record RepositoryAddress(String url, String identity, List<String> within) {
  private static final int LONGEST = 2000;
  private static final String HOST = "(?<host>[A-Za-z0-9][\\w.-]*|\\[[0-9a-fA-F:]+])";
  private static final String USER = "(?:(?<user>\\w[\\w.+-]*)(?::[^@/]*)?@)?";
  private static final Pattern URL =
      Pattern.compile(
          "(?:(?<scheme>(?i:https?|ssh))://)?" + USER + HOST + "(?<port>:\\d{1,5})?/(?<path>.+)");
  private static final Pattern SCP_LIKE =
      Pattern.compile("(?<user>\\w[\\w.+-]*)@" + HOST + ":(?<path>.+)");
  private static final Pattern PATH = Pattern.compile("/?[\\w~][\\w.~%+@/-]*");
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[::1]");

  /** The pages of GitLab, of GitHub, Gitea and Bitbucket, and of a server without owners. */
  private static final List<Pattern> PAGES =
      Stream.of(
              "(.+?)/-/(?:commits?|tree|blob)/(.+)",
              "([^/]+/.+?)(?:/pull/\\d+)?/(?:commits?|tree|blob|src/branch|src/commit|src)/(.+)",
              "([^/]+)/(?:commit|tree)/(.+)")
          .map(Pattern::compile)
          .toList();

  /** Throws an InputException that says why an address is not taken. */
  public static RepositoryAddress parse(String written) {
    String text = written.strip().replaceFirst("^git clone +", "").replaceFirst("(?s)[?#].*", "");
    Matcher scp = SCP_LIKE.matcher(text);
    Matcher url = URL.matcher(text);
    if (text.length() <= LONGEST && scp.matches()) {
      return of(
          scp.group("user") + "@" + scp.group("host") + ":",
          scp.group("host"),
          scp.group("path"),
          written);
    }
    if (text.length() > LONGEST
        || !url.matches()
        || (url.group("scheme") == null && !url.group("host").contains("."))) {
      throw refused(written, "is not an HTTPS or SSH address of a repository");
    }
    String scheme =
        Objects.requireNonNullElse(url.group("scheme"), "https").toLowerCase(Locale.ROOT);
    String host = url.group("host");
    if (scheme.equals("http") && !LOOPBACK.matcher(host).matches()) {
      throw refused(written, "is plain HTTP; write https instead");
    }
    // Over HTTP a student's own name and token are left out, as the instructor's are to be used.
    String user = scheme.equals("ssh") && url.group("user") != null ? url.group("user") + "@" : "";
    return of(
        scheme + "://" + user + host + Objects.requireNonNullElse(url.group("port"), "") + "/",
        host,
        url.group("path"),
        written);
  }

  /** Empty for a text that is no address. */
  static Optional<RepositoryAddress> in(String text) {
    try {
      return Optional.of(parse(text));
    } catch (InputException refused) {
      return Optional.empty();
    }
  }

  /** The commit's id, if this is the address of one, or of a folder in one. */
  public Optional<String> commit() {
    return within.stream().limit(1).filter(first -> first.matches("[0-9a-fA-F]{7,64}")).findFirst();
  }

  private static RepositoryAddress of(String server, String host, String path, String written) {
    Optional<MatchResult> page =
        PAGES.stream()
            .map(form -> form.matcher(path))
            .filter(Matcher::matches)
            .findFirst()
            .map(Matcher::toMatchResult);
    String repository = StringUtils.stripEnd(page.map(parts -> parts.group(1)).orElse(path), "/");
    if (!PATH.matcher(repository).matches() || (repository + "/").contains("/../")) {
      throw refused(written, "is not the address of a repository");
    }
    List<String> within =
        page.stream()
            .flatMap(parts -> Stream.of(StringUtils.split(parts.group(2), '/')))
            .map(RepositoryAddress::decoded)
            .toList();
    String identity =
        host + "/" + Strings.CS.removeEnd(StringUtils.stripStart(repository, "/"), ".git");
    return new RepositoryAddress(
        server + repository, identity.toLowerCase(Locale.ROOT).replaceFirst("^www\\.", ""), within);
  }

  private static String decoded(String step) {
    try {
      return URLDecoder.decode(step.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException notEncoded) {
      return step;
    }
  }

  private static InputException refused(String written, String reason) {
    return new InputException(
        written.isBlank()
            ? "no address is given"
            : "`" + Printable.line(written.replaceFirst("//[^/]*@", "//"), 100) + "` " + reason);
  }
}
