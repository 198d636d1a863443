/** The functions as plain Java, one a file. {@code scripts/fit.sollya} derives their constants. */
@NullMarked
package org.pudiannao.vecmath.function;

import org.jspecify.annotations.NullMarked;
