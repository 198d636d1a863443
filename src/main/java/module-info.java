/** Accurate vector math, and a simulator of the PuDianNao accelerator. */
module org.pudiannao {
  requires jdk.incubator.vector;
  requires jdk.management;
  requires static info.picocli;
  requires static org.jspecify;
  requires static tools.jackson.jr.ob;

  exports org.pudiannao.chip;
  exports org.pudiannao.kernel;
  exports org.pudiannao.vecmath;
}
