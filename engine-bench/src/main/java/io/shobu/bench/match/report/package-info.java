/** Not API. A match's report.html. */
@NullMarked
package io.shobu.bench.match.report;

import org.jspecify.annotations.NullMarked;
