/** Small things that the browser remembers. The page works without them where storage is off. */

/** @param {() => Storage} storage */
function memory(storage) {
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
  };
}

export const preferences = memory(() => localStorage);
export const tabMemory = memory(() => sessionStorage);
