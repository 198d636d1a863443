/** The PE array's instructions, bundles and programs: their meaning, timing and text. */
@NullMarked
package org.pudiannao.isa;

import org.jspecify.annotations.NullMarked;
