class Greeter {
  String greet(String name) {
    throw new UnsupportedOperationException("Write this method.");
  }

  String part(String name) {
    throw new UnsupportedOperationException("Write this method.");
  }
}
