/** The paper's study: one Java function, run on the chip by each of four methods. */
@NullMarked
package org.pudiannao.study;

import org.jspecify.annotations.NullMarked;
