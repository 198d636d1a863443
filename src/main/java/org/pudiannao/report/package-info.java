/** Text for people: the compiler's listing and a run's summary. */
@NullMarked
package org.pudiannao.report;

import org.jspecify.annotations.NullMarked;
