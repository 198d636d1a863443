/**
 * Systolic arrays: the cycles, traffic and real values of matrix products and convolutions. Start
 * from {@link org.pudiannao.systolic.Simulator}. Bad sizes, and counts beyond 64 bits, raise {@link
 * IllegalArgumentException}.
 */
@NullMarked
package org.pudiannao.systolic;

import org.jspecify.annotations.NullMarked;
