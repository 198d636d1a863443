/** Graph to VLIW program, one file a pass. */
@NullMarked
package org.pudiannao.compile;

import org.jspecify.annotations.NullMarked;
