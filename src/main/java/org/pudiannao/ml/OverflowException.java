package org.pudiannao.ml;

import java.io.Serial;
import org.pudiannao.chip.Precision;
import org.pudiannao.chip.Setting;

/** A value was too large for the chip's floats, so there is no result. */
public final class OverflowException extends IllegalArgumentException {
  @Serial private static final long serialVersionUID = 1;

  OverflowException(String phase, Precision precision) {
    super(
        ("a value overflowed in the phase '" + phase + "', at " + precision + " precision; look")
            + " for a row that lies very far from the training rows"
            + (precision == Precision.F32 ? "" : ", or set " + Setting.MLU_BITS + "=32"));
  }
}
