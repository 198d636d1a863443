/** What the commands found: as text, as fields for JSON, and as pages with charts. */
@NullMarked
package org.pudiannao.report;

import org.jspecify.annotations.NullMarked;
