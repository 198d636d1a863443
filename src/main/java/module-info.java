/** Accurate vector math, and a simulator of the PuDianNao accelerator. */
@SuppressWarnings("requires-automatic") // npy has no module descriptor
module org.pudiannao {
  requires jdk.incubator.vector;
  requires jdk.management;
  requires static de.siegmar.fastcsv;
  requires static info.picocli;
  requires static me.tongfei.progressbar;
  requires static npy;
  requires static org.apache.commons.configuration2;
  requires static org.jspecify;
  requires static tools.jackson.jr.ob;

  exports org.pudiannao.chip;
  exports org.pudiannao.kernel;
  exports org.pudiannao.vecmath;
}
