/** The operations, the predicated graph made of them, and its analyses. */
@NullMarked
package org.pudiannao.graph;

import org.jspecify.annotations.NullMarked;
