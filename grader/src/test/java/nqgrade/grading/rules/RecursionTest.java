package nqgrade.grading.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import nqgrade.base.finding.Finding;
import nqgrade.grading.language.java.CodeAnalysis;
import nqgrade.model.CodeFacts;
import nqgrade.testing.FakeWorkspace;
import nqgrade.testing.Findings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecursionTest {
  @TempDir private Path parent;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int f(int n) { return n == 0 ? 1 : f(n - 1); }",
        "void f(int n) { this.f(n - 1); }",
        "static void f(int n) { A.f(n - 1); }",
        "void f() { g(); } void g() { f(); }",
        "static void s() { B.g(); }",
        "B b; void h() { b.back(this); }",
        "void h() { var b = new B(); b.back(this); }",
        "void f(List<Integer> all) { all.forEach(x -> f(all)); }",
        "void f(int n) { IntStream.range(0, n).forEach(this::f); }",
        "List<A> children; void f() { for (A child : children) child.f(); }",
        "List<A> children; void f() { children.get(0).f(); }",
        "List<A> children; void f() { children.forEach(child -> child.f()); }",
        "A[][] grid; void f() { grid[0][1].f(); }",
        "A next() { return this; } void f() { next().f(); }",
        "A(int n) { if (n > 0) new A(n - 1); }",
        "IntPredicate p; void f() { p = n -> n == 0 || p.test(n - 1); }",
        "interface S { void go(); } class T implements S { S s; public void go() { s.go(); } }",
        "List<A> kids; static java.util.function.Consumer<A> v = a -> a.kids.forEach(A.v::accept);",
        "void f(int... all) { f(1, 2); }",
        "void f(long n) { f(1); }",
        "void f(int[] b, int n) { f(b.clone(), b.length - 1); }",
        "void f(int[] b, int n) { f(Arrays.copyOf(b, n), b.length); }",
        "void f(List<A> all) { f(new ArrayList<>(all)); }",
        "void f(char c, String s) { f(s.charAt(0), s + c); }",
        "void f(int n) { f(n + 'a'); } void f(String s) {}",
        "<Item> void f(Item x) { f(1); }",
        "int[] row; void f(int[] b) { int x[] = b; f(x); }",
        "void f() { new Thread(new Runnable() { public void run() { f(); } }).start(); }"
      })
  void isFound(String members) throws IOException {
    assertThat(check(members)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "void k() { /* k(); */ String s = \"k()\"; }",
        "void k() { k(0); } void k(int n) {}",
        "void k(int n) { k(\"\" + n); } void k(String s) {}",
        "void k(int n) { k(String.valueOf(n)); } void k(String s) {}",
        "void k(int[][] grid) { for (int[] row : grid) k(row); } void k(int[] row) {}",
        "List<A> list; void add(A a) { list.add(a); }",
        "List<List<Integer>> rows; void add(int n) { rows.get(0).add(n); }",
        "void println(String s) { System.out.println(s); }",
        "int abs(int n) { return Math.abs(n); }",
        "public String toString() { return new StringBuilder().append(1).toString(); }",
        "public String toString() { return super.toString(); }",
        "B b; int size() { return b.size(); }",
        "A() { this(1); } A(int n) {}",
        "class C { void go() {} } class D extends C { void go() { super.go(); } }",
        "void x() { y(); z(); } void y() { z(); } void z() {}"
      })
  void isNotImagined(String members) throws IOException {
    assertThat(check(members)).extracting(Findings::code).containsExactly("recursion-missing");
  }

  @Test
  void damagedClassesShowNothing() throws IOException {
    FakeWorkspace built = compiled("void f() { f(); }");
    assertThat(CodeAnalysis.of(built, "A.class", "", List.of())).isPresent();
    built.write("Damaged.class", "not a class");
    assertThat(CodeAnalysis.of(built, "A.class", "", List.of())).isEmpty();
  }

  @Test
  void recursionInAProvidedFileIsNotTheStudents() throws IOException {
    Path folder =
        Folder.with(
            parent,
            "A.java",
            "class A { void f() { B.g(); } }",
            "B.java",
            "class B { static void g() { g(); } }");
    CodeFacts code =
        CodeAnalysis.of(CompiledFolder.compiling(folder), "", "", List.of(folder.resolve("B.java")))
            .orElseThrow();
    assertThat(code.mayRecurse()).isFalse();
  }

  private List<Finding> check(String members) throws IOException {
    return new RecursionRule()
        .violations(CodeAnalysis.of(compiled(members), "A.class", "", List.of()).orElseThrow());
  }

  private FakeWorkspace compiled(String members) throws IOException {
    return CompiledFolder.of(
        parent,
        """
        import java.util.*;
        import java.util.function.*;
        import java.util.stream.*;
        class A extends Base { %s }
        class Base { static void s() {} void h() {} }
        class B { static void g() { A.s(); } void back(A a) { a.h(); } int size() { return 0; } }
        """
            .formatted(members));
  }
}
