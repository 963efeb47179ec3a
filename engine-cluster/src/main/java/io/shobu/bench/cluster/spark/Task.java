package io.shobu.bench.cluster.spark;

import java.io.Serializable;

/** Work for one core of a worker. Spark may run it twice, and then keeps one result. */
interface Task<R extends Serializable> extends Serializable {
  R run() throws InterruptedException;
}
