/** Accurate elementary functions on scalars and arrays. */
@NullMarked
package org.pudiannao.vecmath;

import org.jspecify.annotations.NullMarked;
