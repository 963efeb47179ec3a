/** Small things that the browser remembers. The page works without them where storage is off. */

/** @param {() => Storage} storage */
function wrap(storage) {
  return {
    /** @param {string} key */
    get(key) {
      try {
        return storage().getItem(`shobu.${key}`);
      } catch {
        return null;
      }
    },

    /**
     * @param {string} key
     * @param {string} value
     */
    set(key, value) {
      try {
        storage().setItem(`shobu.${key}`, value);
      } catch {
        // It is only forgotten sooner.
      }
    },

    /** @param {string} key One that `get` has found. */
    remove(key) {
      storage().removeItem(`shobu.${key}`);
    },
  };
}

export const preferences = wrap(() => localStorage);
export const tabStorage = wrap(() => sessionStorage);

/**
 * An object that this tab remembers. One with no version is of the first, and one of another
 * version is passed over.
 *
 * @template {object} T
 * @param {string} key
 * @param {number} version
 */
export function tabRecord(key, version) {
  /** @returns {T | null} */
  function get() {
    const kept = JSON.parse(tabStorage.get(key) ?? "null");
    return kept && (kept.version ?? 1) === version ? kept : null;
  }

  return {
    get,
    set: (/** @type {T} */ value) => tabStorage.set(key, JSON.stringify({ ...value, version })),

    /** Gets it and forgets it. */
    take() {
      const kept = get();
      if (kept) {
        tabStorage.remove(key);
      }
      return kept;
    },
  };
}
