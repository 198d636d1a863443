package org.pudiannao.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.pudiannao.host.Host;
import tools.jackson.jr.ob.JSON;

class DoctorTest {
  private static String run(String... arguments) {
    StringWriter out = new StringWriter();
    assertThat(Main.commandLine(arguments).setOut(new PrintWriter(out, true)).execute(arguments))
        .isZero();
    return out.toString();
  }

  @Test
  void reportsTheVectorTier() {
    assertThat(run("doctor")).startsWith("Kernels run as vector code, " + Host.lanes() + " floats");
    assertThat(JSON.std.mapFrom(run("doctor", "--json")))
        .containsEntry("tier", "vector")
        .containsEntry("vectorBits", 32 * Host.lanes());
  }
}
