class Greeter {
  String greet(String name) {
    return "Hello, " + (name == null ? "you" : name) + ".";
  }

  String part(String name) {
    return "Goodbye, " + name + ".";
  }
}
