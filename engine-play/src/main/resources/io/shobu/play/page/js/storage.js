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
