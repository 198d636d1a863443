/** The built-in functions beside their references, and the error between the two. */
@NullMarked
package org.pudiannao.accuracy;

import org.jspecify.annotations.NullMarked;
