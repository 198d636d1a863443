/** Floating-point formats, and error in units in the last place. */
@NullMarked
package org.pudiannao.numeric;

import org.jspecify.annotations.NullMarked;
