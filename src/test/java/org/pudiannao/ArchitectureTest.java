package org.pudiannao;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "org.pudiannao.";
  private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

  /** A package may use those listed, and what they may use. */
  private static final Map<String, List<String>> MAY_USE =
      Map.ofEntries(
          Map.entry("host", List.of()),
          Map.entry("numeric", List.of("host")),
          Map.entry("graph", List.of("numeric")),
          Map.entry("lift", List.of("graph")),
          Map.entry("jit", List.of("graph")),
          Map.entry("kernel", List.of("lift", "jit")),
          Map.entry("vecmath", List.of("kernel")),
          Map.entry("isa", List.of("graph")),
          Map.entry("compile", List.of("isa", "kernel")),
          Map.entry("mlu", List.of("isa", "jit")),
          Map.entry("chip", List.of("compile", "jit", "mlu")),
          Map.entry("accuracy", List.of("vecmath")),
          Map.entry("systolic", List.of("numeric")),
          Map.entry("ml", List.of("chip", "vecmath")),
          Map.entry("io", List.of("ml", "systolic")),
          Map.entry("study", List.of("chip", "accuracy")),
          Map.entry("report", List.of("io", "study")),
          Map.entry("cli", List.of("report")));

  @Test
  void packagesUseOnlyThoseBelowThem() {
    List<Dependency> upward =
        CLASSES.stream()
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .filter(use -> use.getTargetClass().getPackageName().startsWith(ROOT))
            .filter(use -> !mayUse(layer(use.getOriginClass()), layer(use.getTargetClass())))
            .toList();
    assertThat(CLASSES).isNotEmpty();
    assertThat(upward).isEmpty();
  }

  @Test
  void theLibraryUsesNoOtherLibrary() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..cli", "..io..", "..report..")
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages(
            "java..", "javax..", "jdk..", "com.sun..", "org.jspecify..", ROOT + ".")
        .check(CLASSES);
  }

  @Test
  void incubatorCodeStaysHidden() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..jit", "..host", "..systolic..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("jdk.incubator..")
        .check(CLASSES);
  }

  private static String layer(JavaClass type) {
    return type.getPackageName().substring(ROOT.length()).replaceFirst("\\..*", "");
  }

  private static boolean mayUse(String user, String used) {
    return user.equals(used) || MAY_USE.get(user).stream().anyMatch(next -> mayUse(next, used));
  }
}
