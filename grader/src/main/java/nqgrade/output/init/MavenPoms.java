package nqgrade.output.init;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import nqgrade.base.files.TextFile;
import nqgrade.base.text.InputException;
import org.apache.commons.text.StringEscapeUtils;
import org.w3c.dom.Document;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** The pom.xml files of a project: its own, those of its modules, and its parents on this disk. */
final class MavenPoms {
  private static final Pattern PROPERTY = Pattern.compile("\\$\\{([\\w.-]+)}");
  private static final int DEEPEST = 10;
  private static final int LONGEST_VALUE = 2000;
  private static final String COMPILER =
      "//plugin[artifactId='maven-compiler-plugin']//configuration/";

  /** The outermost parent first. */
  private final List<Document> poms = new ArrayList<>();

  private final Map<String, String> properties = new HashMap<>();

  /** {@code files} are all the project's, by their names within it. */
  MavenPoms(Map<String, Path> files) throws IOException {
    Path file = Objects.requireNonNull(files.get("pom.xml"));
    poms.add(parse(file));
    while (poms.size() < DEEPEST && !nodes(poms.get(0), "/project/parent").isEmpty()) {
      String written = text(poms.get(0), "/project/parent/relativePath");
      Path parent = file.resolveSibling(written.isEmpty() ? ".." : written);
      file = Files.isDirectory(parent) ? parent.resolve("pom.xml") : parent;
      if (!Files.isRegularFile(file)
          || !text(parse(file), "/project/artifactId")
              .equals(text(poms.get(0), "/project/parent/artifactId"))) {
        break;
      }
      poms.add(0, parse(file));
    }
    for (Map.Entry<String, Path> other : files.entrySet()) {
      if (other.getKey().endsWith("/pom.xml") && !other.getKey().contains("src/")) {
        poms.add(parse(other.getValue()));
      }
    }
    all("/project/properties/*")
        .forEach(
            property -> properties.put(property.getNodeName(), property.getTextContent().strip()));
  }

  BuildFacts facts() {
    String release = last(COMPILER + "release", "/project/properties/maven.compiler.release");
    String source =
        last(
            COMPILER + "source",
            "/project/properties/maven.compiler.source",
            "/project/properties/java.version");
    Set<String> modules =
        all("/project/artifactId").stream().map(this::filledIn).collect(Collectors.toSet());
    List<BuildFacts.Dependency> dependencies =
        all("/project/dependencies/dependency[not(scope='system')]").stream()
            .map(
                node ->
                    new BuildFacts.Dependency(
                        text(node, "groupId"),
                        text(node, "artifactId"),
                        text(node, "version"),
                        xml(node)))
            .filter(one -> !one.comesWithNqgrade() && !modules.contains(one.artifact()))
            .distinct()
            .toList();
    String options =
        all(COMPILER + "*[starts-with(name(), 'compilerArg')]//text() | //argLine").stream()
                .map(this::filledIn)
                .collect(Collectors.joining(" "))
            + (last(COMPILER + "enablePreview", "/project/properties/maven.compiler.enablePreview")
                    .equals("true")
                ? " --enable-preview"
                : "")
            + (last(COMPILER + "parameters", "/project/properties/maven.compiler.parameters")
                    .equals("true")
                ? " -parameters"
                : "");
    return new BuildFacts(
        "Maven",
        BuildFacts.releaseIn(release.isEmpty() ? source : release),
        !release.isEmpty(),
        options,
        dependencies,
        sections(modules));
  }

  private String sections(Set<String> modules) {
    return xml(nodes(poms.get(0), "/project/parent"))
        + "<repositories>"
        + xml(all("/project/repositories/repository"))
        + "</repositories>"
        + "<dependencyManagement><dependencies>"
        + xml(
            all("/project/dependencyManagement/dependencies/dependency").stream()
                .filter(node -> !modules.contains(text(node, "artifactId")))
                .toList())
        + "</dependencies></dependencyManagement>";
  }

  /** The value that the innermost pom gives at the first of these paths that any has. */
  private String last(String... paths) {
    return Stream.of(paths)
        .map(this::all)
        .filter(found -> !found.isEmpty())
        .findFirst()
        .map(found -> filledIn(found.get(found.size() - 1)))
        .orElse("");
  }

  private List<Node> all(String path) {
    return poms.stream().flatMap(pom -> nodes(pom, path).stream()).toList();
  }

  private String text(Node node, String path) {
    return nodes(node, path).stream().findFirst().map(this::filledIn).orElse("");
  }

  private String filledIn(Node node) {
    return filledIn(node.getTextContent().strip());
  }

  private String filledIn(String text) {
    String filled = text;
    for (int depth = 0; depth < DEEPEST && filled.length() < LONGEST_VALUE; depth++) {
      filled =
          PROPERTY
              .matcher(filled)
              .replaceAll(
                  name ->
                      Matcher.quoteReplacement(
                          properties.getOrDefault(name.group(1), name.group())));
    }
    return filled;
  }

  private String xml(List<Node> nodes) {
    return nodes.stream().map(this::xml).distinct().collect(Collectors.joining());
  }

  private String xml(Node node) {
    return "<%s>%s</%1$s>"
        .formatted(
            node.getNodeName(),
            nodes(node, "*").isEmpty()
                ? StringEscapeUtils.escapeXml10(filledIn(node))
                : xml(nodes(node, "*")));
  }

  private static List<Node> nodes(Node start, String path) {
    try {
      NodeList found =
          (NodeList)
              XPathFactory.newDefaultInstance()
                  .newXPath()
                  .evaluate(path, start, XPathConstants.NODESET);
      return IntStream.range(0, found.getLength()).mapToObj(found::item).toList();
    } catch (XPathExpressionException e) {
      throw new IllegalArgumentException(path, e);
    }
  }

  private static Document parse(Path pom) throws IOException {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setAttribute("jdk.xml.maxElementDepth", "100");
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      return builder.parse(new InputSource(new StringReader(TextFile.read(pom).text().strip())));
    } catch (SAXParseException e) {
      throw InputException.at(
          pom, Math.max(1, e.getLineNumber()), "this is not well-formed XML: " + e.getMessage());
    } catch (SAXException | ParserConfigurationException e) {
      throw new InputException(pom + " cannot be read as XML: " + e.getMessage(), e);
    }
  }
}
