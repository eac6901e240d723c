package nqgrade.output.init;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import nqgrade.base.source.JavaFile;
import nqgrade.base.source.JavaText;
import nqgrade.base.source.Language;
import nqgrade.base.source.SourceText;
import org.apache.commons.lang3.StringUtils;

/** The annotations on a suite's test methods and classes, read from its sources. */
final class TestDeclarations {
  private static final Pattern TEST = Pattern.compile("\\w*Test|TestFactory|TestTemplate");

  /** Classes and methods, by the names that checks have. */
  private final Map<String, Tree> declared = new LinkedHashMap<>();

  private final Map<String, ExpressionTree> constants = new HashMap<>();
  private final List<String> unread = new ArrayList<>();

  TestDeclarations(Map<String, Path> checks) throws IOException {
    for (Map.Entry<String, Path> source : checks.entrySet()) {
      if (Language.JAVA.owns(source.getKey())) {
        String text = SourceText.of(source.getValue());
        Optional<CompilationUnitTree> unit = JavaFile.of(source.getKey(), text).tree();
        if (unit.isEmpty()) {
          unread.add(source.getKey());
        }
        unit.ifPresent(
            tree -> tree.getTypeDecls().forEach(type -> add(JavaText.packageOf(text), type)));
      }
    }
  }

  /** The sources that could not be parsed. */
  List<String> unread() {
    return List.copyOf(unread);
  }

  /**
   * The test methods as far as the sources show them, which leaves out those that are inherited.
   */
  List<String> methods() {
    return declared.keySet().stream()
        .filter(
            name ->
                declared.get(name) instanceof MethodTree method
                    && JavaFile.annotationsOf(method).keySet().stream()
                        .anyMatch(TEST.asMatchPredicate()))
        .filter(
            name ->
                declared.get(classOf(name)) instanceof ClassTree type
                    && !type.getModifiers().getFlags().contains(Modifier.ABSTRACT))
        .toList();
  }

  /** Puts methods in the order of the sources, with those that are inherited first. */
  Comparator<String> order() {
    return Comparator.comparingInt(methods()::indexOf);
  }

  /** The outermost class around a method. */
  String topClassOf(String method) {
    String type = classOf(method);
    return declared.containsKey(classOf(type)) ? topClassOf(type) : type;
  }

  /** The annotations of a method, and then those of each class around it or above those. */
  List<Map<String, AnnotationTree>> annotationsAround(String method) {
    List<Map<String, AnnotationTree>> around = new ArrayList<>();
    String name = StringUtils.substringAfterLast(method, ".");
    lineage(classOf(method))
        .flatMap(type -> Stream.ofNullable(declared.get(type + "." + name)))
        .limit(1)
        .forEach(tree -> around.add(JavaFile.annotationsOf(tree)));
    for (String type = classOf(method); declared.containsKey(type); type = classOf(type)) {
      lineage(type)
          .forEach(
              each ->
                  around.add(JavaFile.annotationsOf(Objects.requireNonNull(declared.get(each)))));
    }
    return around;
  }

  /**
   * The value of an annotation's element, if it has one; the name of a constant that is not
   * declared here.
   */
  Optional<String> element(AnnotationTree annotation, String name) {
    for (ExpressionTree argument : annotation.getArguments()) {
      if (argument instanceof AssignmentTree named
          ? named.getVariable().toString().equals(name)
          : name.equals("value")) {
        return Optional.of(
            valueOf(
                argument instanceof AssignmentTree named ? named.getExpression() : argument, 0));
      }
    }
    return Optional.empty();
  }

  private String valueOf(ExpressionTree expression, int depth) {
    if (expression instanceof LiteralTree literal) {
      return String.valueOf(literal.getValue());
    }
    String name =
        expression instanceof MemberSelectTree select
            ? select.getIdentifier().toString()
            : expression.toString();
    ExpressionTree constant = constants.get(name);
    return constant == null || depth > constants.size() ? name : valueOf(constant, depth + 1);
  }

  /** A class, and the classes of the suite that it extends. */
  private Stream<String> lineage(String type) {
    return Stream.iterate(
            Optional.of(type).filter(declared::containsKey),
            Optional::isPresent,
            each -> each.flatMap(this::superclassOf))
        .limit(declared.size())
        .flatMap(Optional::stream);
  }

  private Optional<String> superclassOf(String type) {
    Tree extended = declared.get(type) instanceof ClassTree tree ? tree.getExtendsClause() : null;
    String name = "." + String.valueOf(extended).replaceFirst("(?s)<.*", "");
    return declared.keySet().stream()
        .filter(other -> ("." + other).endsWith(name) && declared.get(other) instanceof ClassTree)
        .findFirst();
  }

  private void add(String owner, Tree tree) {
    if (tree instanceof ClassTree type) {
      String name = JavaText.qualified(owner, type.getSimpleName().toString());
      declared.put(name, type);
      type.getMembers().forEach(member -> add(name, member));
    } else if (tree instanceof MethodTree method) {
      // Of overloaded methods, the one with annotations is the test.
      declared.merge(
          owner + "." + method.getName(),
          method,
          (first, other) -> JavaFile.annotationsOf(first).isEmpty() ? other : first);
    } else if (tree instanceof VariableTree field && field.getInitializer() != null) {
      constants.put(field.getName().toString(), field.getInitializer());
    }
  }

  private static String classOf(String member) {
    return member.substring(0, Math.max(0, member.lastIndexOf('.')));
  }
}
