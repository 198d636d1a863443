/** Graph to a hidden class that calls the Vector API. */
@NullMarked
package org.pudiannao.jit;

import org.jspecify.annotations.NullMarked;
