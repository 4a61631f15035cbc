// What this browser remembers between visits. Storage may be blocked or full,
// and then the page only forgets.

/**
 * @param {string} key
 * @returns {any[]} the list that was kept, or an empty one
 */
export function recall(key) {
  try {
    const list = JSON.parse(localStorage.getItem(`heistgames.${key}`) ?? "[]");
    return Array.isArray(list) ? list : [];
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {unknown[]} list
 */
export function keep(key, list) {
  try {
    localStorage.setItem(`heistgames.${key}`, JSON.stringify(list));
  } catch {
    // The game goes on without it.
  }
}
