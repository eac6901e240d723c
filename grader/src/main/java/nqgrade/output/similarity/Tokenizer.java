package nqgrade.output.similarity;

import com.sun.source.tree.CompilationUnitTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.files.Digest;
import nqgrade.base.source.JavaFile;
import nqgrade.base.source.JavaText;
import nqgrade.base.source.Language;

/** Turns the sources of one submission into tokens: Java by its parse tree, the rest as text. */
final class Tokenizer {
  /** The longest chain of uses that is followed. After that, all code counts as used. */
  private static final int MAX_ROUNDS = 30;

  private static final String KEYWORD = "(?:public|private|protected|static|void)\\b";

  /** The head of a method, after the end of whatever comes before it. */
  private static final Pattern METHOD =
      Pattern.compile(
          "(?<=[;{}\\v])\\h*+" + KEYWORD + "[\\w\\h<>\\[\\],.?]{1,200}\\([^{};]{0,500}");

  private final Map<String, String> sources;
  private final Map<String, JavaFile> java = new HashMap<>();
  private final Map<String, CompilationUnitTree> trees = new HashMap<>();
  private final DeclaredNames declared;
  private boolean damaged;

  /** Parses the sources, which are texts by file name. */
  Tokenizer(Map<String, String> sources) throws IOException {
    this.sources = sources;
    for (Map.Entry<String, String> source : sources.entrySet()) {
      if (Language.JAVA.owns(source.getKey())) {
        JavaFile file = JavaFile.of(source.getKey(), source.getValue());
        if (file.tree().isEmpty()) {
          damaged = true;
          // With each method in a class of its own and in spare braces, a stray brace loses no
          // code.
          file =
              JavaFile.of(
                  file.name(),
                  METHOD
                      .matcher(JavaText.withoutComments(source.getValue()))
                      .replaceAll("}}}}}}}}}}}} class Part { $0 {{"));
        }
        java.put(file.name(), file);
        file.recoveredTree().ifPresent(tree -> trees.put(source.getKey(), tree));
      }
    }
    declared = new DeclaredNames(trees.values());
  }

  /**
   * {@code courseWords} are all the words of the course's code, which may call the work's methods.
   */
  WorkTokens tokens(Set<String> courseWords) {
    List<TokenFile> whole = reachedFrom(declared.openMethods());
    // A syntax error may have swallowed a call.
    return new WorkTokens(whole, damaged ? whole : reachedFrom(declared.methodsAmong(courseWords)));
  }

  /** Starts with some methods, and adds what the code so far uses until nothing is new. */
  private List<TokenFile> reachedFrom(Set<String> methods) {
    Set<String> used = new HashSet<>();
    methods.forEach(name -> used.add(ExpressionTokens.method(name)));
    declared.callbacks().forEach(name -> used.add(ExpressionTokens.method(name)));
    for (int round = 0; round < MAX_ROUNDS; round++) {
      Map<String, List<Token>> tokens = javaTokens(used::contains);
      int before = used.size();
      tokens.values().forEach(file -> file.forEach(token -> used.add(token.use())));
      if (used.size() == before) {
        return files(tokens);
      }
    }
    return files(javaTokens(name -> true));
  }

  /**
   * Each file in every form in which a submission may hold it. What starter code leaves unused, a
   * student's code may use.
   */
  List<TokenFile> inEveryForm() {
    return Stream.of(reachedFrom(declared.openMethods()), files(javaTokens(name -> true)))
        .flatMap(List::stream)
        .toList();
  }

  private Map<String, List<Token>> javaTokens(Predicate<String> used) {
    Map<String, List<Token>> tokens = new HashMap<>();
    trees.forEach((name, tree) -> tokens.put(name, JavaTokens.of(name, tree, declared, used)));
    return tokens;
  }

  private List<TokenFile> files(Map<String, List<Token>> javaTokens) {
    List<TokenFile> files = new ArrayList<>();
    sources.forEach(
        (name, text) -> {
          List<PlainTokens.Word> plain = PlainTokens.of(name, text);
          String digest =
              new Digest()
                  .add(plain.stream().map(PlainTokens.Word::text).collect(Collectors.joining(" ")))
                  .hex();
          List<Token> parsed = javaTokens.get(name);
          List<PlainTokens.Word> words = parsed == null ? plain : words(name, parsed);
          files.add(
              new TokenFile(
                  name,
                  digest,
                  parsed != null,
                  words.stream().mapToInt(word -> word.text().hashCode()).toArray(),
                  words.stream().mapToInt(PlainTokens.Word::line).toArray()));
        });
    return files;
  }

  private List<PlainTokens.Word> words(String name, List<Token> tokens) {
    JavaFile file = Objects.requireNonNull(java.get(name));
    return tokens.stream()
        .filter(token -> !token.text().isEmpty())
        .map(token -> new PlainTokens.Word(token.text(), file.lineOf(token.source())))
        .toList();
  }
}
