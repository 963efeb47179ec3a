/** Not API. Files that are written whole or not at all, and locks on folders. */
@NullMarked
package io.shobu.files;

import org.jspecify.annotations.NullMarked;
