/**
 * PuDianNao's seven machine-learning techniques, as generators of code for its functional units.
 * Start at {@link org.pudiannao.ml.Learner}.
 */
@NullMarked
package org.pudiannao.ml;

import org.jspecify.annotations.NullMarked;
