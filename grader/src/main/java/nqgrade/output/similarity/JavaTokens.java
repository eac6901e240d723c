package nqgrade.output.similarity;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Writes a Java file in a normal form, method by method. All loops look alike. Braces, modifiers,
 * the types of variables and dead code are left out.
 */
final class JavaTokens extends ExpressionTokens {
  private static final String LOOP = "<loop>";
  private static final String END = "<end>";

  /** The kinds of tree that are written as a token and then their parts. */
  private static final Set<Kind> PLAIN =
      Set.of(
          Kind.RETURN,
          Kind.THROW,
          Kind.BREAK,
          Kind.CONTINUE,
          Kind.YIELD,
          Kind.ASSERT,
          Kind.TRY,
          Kind.CATCH,
          Kind.SWITCH,
          Kind.SWITCH_EXPRESSION,
          Kind.CASE,
          Kind.SYNCHRONIZED,
          Kind.CONDITIONAL_EXPRESSION,
          Kind.LAMBDA_EXPRESSION,
          Kind.NEW_ARRAY,
          Kind.TYPE_CAST,
          Kind.INSTANCE_OF,
          Kind.PRIMITIVE_TYPE);

  private final String file;
  private final Predicate<String> used;
  private final Set<String> locals = new HashSet<>();
  private final Set<String> parameters = new HashSet<>();
  private int members;
  private boolean inMember;

  private JavaTokens(String file, DeclaredNames declared, Predicate<String> used) {
    super(declared);
    this.file = file;
    this.used = used;
  }

  /**
   * The tokens of one file.
   *
   * @param used whether a variable or a method is used, by its {@link Token#use}
   */
  static List<Token> of(
      String file, CompilationUnitTree unit, DeclaredNames declared, Predicate<String> used) {
    JavaTokens writer = new JavaTokens(file, declared, used);
    writer.scan(unit.getTypeDecls(), null);
    return writer.tokens;
  }

  @Override
  String variable(String name) {
    return locals.contains(name) ? file + "/" + members + "/" + name : name;
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    if (tree != null && PLAIN.contains(tree.getKind())) {
      add(tree);
    }
    return super.scan(tree, null);
  }

  @Override
  public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
    if (inMember) {
      return scan(tree.getMembers(), null);
    }
    for (Tree member : tree.getMembers()) {
      members++;
      locals.clear();
      parameters.clear();
      inMember = !(member instanceof ClassTree);
      List<Token> code = member instanceof VariableTree field ? field(field) : tokensOf(member);
      if (inMember && !code.isEmpty()) {
        add(Token.START, member);
      }
      tokens.addAll(code);
    }
    inMember = false;
    return null;
  }

  private List<Token> field(VariableTree field) {
    return used.test(field.getName().toString()) ? tokensOf(field.getInitializer()) : List.of();
  }

  @Override
  public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
    if (tree.getReturnType() != null && !used.test(method(tree.getName()))) {
      return null;
    }
    tree.getParameters().forEach(parameter -> parameters.add(parameter.getName().toString()));
    locals.addAll(parameters);
    return scan(tree.getBody(), null);
  }

  @Override
  public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
    String name = tree.getName().toString();
    locals.add(name);
    if (tree.getInitializer() != null && used.test(variable(name))) {
      add(NAME, tree);
      add(Kind.ASSIGNMENT.name(), tree);
      scan(tree.getInitializer(), null);
    }
    return null;
  }

  @Override
  public @Nullable Void visitExpressionStatement(
      ExpressionStatementTree tree, @Nullable Void unused) {
    ExpressionTree expression = tree.getExpression();
    boolean dead =
        (expression instanceof AssignmentTree set && (isUnread(set.getVariable()) || isIdle(set)))
            || (expression instanceof CompoundAssignmentTree change
                && isUnread(change.getVariable()))
            || (expression instanceof UnaryTree step && isUnread(step.getExpression()));
    return dead ? null : scan(expression, null);
  }

  private static boolean isIdle(AssignmentTree tree) {
    return tree.getExpression() instanceof IdentifierTree value
        && tree.getVariable().toString().equals(value.toString());
  }

  private boolean isUnread(ExpressionTree target) {
    if (target instanceof ArrayAccessTree element) {
      return isUnread(element.getExpression());
    }
    if (target instanceof MemberSelectTree select) {
      String field = select.getIdentifier().toString();
      return declared.isField(field) && !used.test(field);
    }
    String name = target.toString();
    return !parameters.contains(name)
        && (locals.contains(name) || declared.isField(name))
        && !used.test(variable(name));
  }

  @Override
  public @Nullable Void visitIf(IfTree tree, @Nullable Void unused) {
    ExpressionTree condition = bare(tree.getCondition());
    if (condition instanceof LiteralTree) {
      return scan(is(true, condition) ? tree.getThenStatement() : tree.getElseStatement(), null);
    }
    if (tree.getElseStatement() == null
        && only(tree.getThenStatement()) instanceof DoWhileLoopTree loop
        && bare(loop.getCondition()).toString().equals(condition.toString())) {
      return scan(loop, null);
    }
    List<Token> then = tokensOf(tree.getThenStatement());
    List<Token> otherwise = tokensOf(tree.getElseStatement());
    boolean negative =
        condition.getKind() == Kind.LOGICAL_COMPLEMENT || condition.getKind() == Kind.NOT_EQUAL_TO;
    if (then.isEmpty() && otherwise.isEmpty()) {
      return null;
    }
    add(tree);
    if (then.isEmpty() || (negative && !otherwise.isEmpty())) {
      negate(condition);
      branches(otherwise, then, tree);
    } else {
      scan(condition, null);
      branches(then, otherwise, tree);
    }
    return null;
  }

  private void branches(List<Token> first, List<Token> second, IfTree tree) {
    tokens.addAll(first);
    if (!second.isEmpty()) {
      add("<else>", tree);
      tokens.addAll(second);
    }
  }

  @Override
  public @Nullable Void visitForLoop(ForLoopTree tree, @Nullable Void unused) {
    scan(tree.getInitializer(), null);
    loop(tree, tree.getCondition(), tree.getStatement(), tree.getUpdate());
    return null;
  }

  @Override
  public @Nullable Void visitWhileLoop(WhileLoopTree tree, @Nullable Void unused) {
    loop(tree, tree.getCondition(), tree.getStatement(), List.of());
    return null;
  }

  @Override
  public @Nullable Void visitDoWhileLoop(DoWhileLoopTree tree, @Nullable Void unused) {
    loop(tree, tree.getCondition(), tree.getStatement(), List.of());
    return null;
  }

  @Override
  public @Nullable Void visitEnhancedForLoop(EnhancedForLoopTree tree, @Nullable Void unused) {
    scan(tree.getVariable(), null);
    loop(tree, tree.getExpression(), tree.getStatement(), List.of());
    return null;
  }

  /** An endless loop that begins with {@code if (c) break;} is written as {@code while (!c)}. */
  private void loop(
      Tree tree,
      @Nullable ExpressionTree condition,
      StatementTree body,
      List<? extends Tree> updates) {
    if (condition != null && is(false, condition)) {
      scan(tree instanceof DoWhileLoopTree ? body : null, null);
      return;
    }
    int start = tokens.size();
    List<? extends StatementTree> steps = statements(body);
    add(LOOP, tree);
    if (condition != null && !is(true, condition)) {
      scan(condition, null);
    } else if (!steps.isEmpty() && steps.get(0) instanceof IfTree guard && leavesLoop(guard)) {
      negate(guard.getCondition());
      steps = steps.subList(1, steps.size());
    }
    int header = tokens.size();
    scan(steps, null);
    scan(updates, null);
    if (tokens.size() == header) {
      takeFrom(start);
    } else {
      add(END, tree);
    }
  }

  private static boolean leavesLoop(IfTree guard) {
    return guard.getElseStatement() == null
        && only(guard.getThenStatement()) instanceof BreakTree exit
        && exit.getLabel() == null;
  }

  private static boolean is(boolean value, ExpressionTree condition) {
    return bare(condition) instanceof LiteralTree literal
        && Boolean.valueOf(value).equals(literal.getValue());
  }

  private static List<? extends StatementTree> statements(StatementTree body) {
    return body instanceof BlockTree block ? block.getStatements() : List.of(body);
  }

  /** The one statement in a pair of braces, or else the statement itself. */
  private static StatementTree only(StatementTree body) {
    return statements(body).size() == 1 ? statements(body).get(0) : body;
  }
}
