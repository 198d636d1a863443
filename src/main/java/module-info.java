/** Accurate vector math, and a simulator of the PuDianNao accelerator. */
module org.pudiannao {
  requires jdk.incubator.vector;
  requires jdk.management;
  requires static de.siegmar.fastcsv;
  requires static info.picocli;
  requires static java.compiler;
  requires static me.tongfei.progressbar;
  requires static org.apache.commons.configuration2;
  requires static org.jspecify;
  requires static tools.jackson.jr.ob;

  exports org.pudiannao.chip;
  exports org.pudiannao.kernel;
  exports org.pudiannao.ml;
  exports org.pudiannao.systolic;
  exports org.pudiannao.vecmath;
}
