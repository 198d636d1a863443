/** The one probe of the JVM and its processor. */
@NullMarked
package org.pudiannao.host;

import org.jspecify.annotations.NullMarked;
