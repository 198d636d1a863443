/** Plain Java functions applied to whole arrays at vector speed. */
@NullMarked
package org.pudiannao.kernel;

import org.jspecify.annotations.NullMarked;
