package org.pudiannao.kernel;

import org.jspecify.annotations.Nullable;
import org.pudiannao.jit.Bf16Vectors;
import org.pudiannao.numeric.Conversion;
import org.pudiannao.numeric.Format;

/** Conversion of bf16 for all kernels, in vectors once trained. The JVM vectorises f16 itself. */
final class Bf16Tier extends Job {
  static final Bf16Tier SHARED = new Bf16Tier();

  private volatile @Nullable Conversion trained;

  private Bf16Tier() {
    super(1);
  }

  /** The fastest conversion there is for these elements. */
  static Conversion conversion(Format format, int count) {
    if (format != Format.BF16) return format;
    Conversion vectors = SHARED.trained;
    if (vectors == null) SHARED.want(count);
    return vectors == null ? format : vectors;
  }

  @Override
  boolean work() {
    if (!Fallback.allowsVectors()) return false;
    Bf16Vectors vectors = new Bf16Vectors();
    if (vectors.train()) trained = vectors;
    return trained != null;
  }
}
