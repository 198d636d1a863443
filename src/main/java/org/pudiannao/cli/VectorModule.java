package org.pudiannao.cli;

/**
 * Loads the Vector API as the JDK loads its own agents. With {@code --add-modules} instead, the JVM
 * would print a warning that no flag turns off, and start more slowly.
 */
final class VectorModule {
  private VectorModule() {}

  static void load() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, "jdk.incubator.vector");
    } catch (ReflectiveOperationException _) {
      // Not started from our jar: as in any program, the library says so if the module is missing.
    }
  }
}
