/**
 * The functional units' machine-learning pipeline and ALU: their instructions, text and values.
 * Their timing is in {@code chip}.
 */
@NullMarked
package org.pudiannao.mlu;

import org.jspecify.annotations.NullMarked;
