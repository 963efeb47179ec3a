/** Lets only the newest of several overlapping tasks show its result. */
export class Latest {
  #count = 0;

  /** @returns {() => boolean} Says whether no other task has begun since. */
  begin() {
    const mine = ++this.#count;
    return () => mine === this.#count;
  }
}
