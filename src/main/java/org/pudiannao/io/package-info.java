/** Users' files: read as people save them, and written whole or not at all. */
@NullMarked
package org.pudiannao.io;

import org.jspecify.annotations.NullMarked;
