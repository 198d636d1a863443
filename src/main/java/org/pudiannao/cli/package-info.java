/** The {@code pudiannao} command. */
@NullMarked
package org.pudiannao.cli;

import org.jspecify.annotations.NullMarked;
