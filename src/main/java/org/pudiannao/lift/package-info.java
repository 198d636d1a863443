/** Bytecode to graph: inlines calls, unrolls loops and flattens branches into predicates. */
@NullMarked
package org.pudiannao.lift;

import org.jspecify.annotations.NullMarked;
