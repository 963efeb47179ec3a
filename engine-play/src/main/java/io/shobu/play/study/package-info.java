/** Not API. The searches behind the page's review and analysis board. */
@NullMarked
package io.shobu.play.study;

import org.jspecify.annotations.NullMarked;
