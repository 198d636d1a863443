/** The simulated accelerator: buffers, DMA, PE array and cycle model. */
@NullMarked
package org.pudiannao.chip;

import org.jspecify.annotations.NullMarked;
