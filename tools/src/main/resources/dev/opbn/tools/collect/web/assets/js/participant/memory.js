// What outlives a reload. A browser may forbid storage, and the study must work all the same.

/** For when it does: this outlives a halt, though no reload. */
const fallback = new Map();

const keyOf = name => `opbn ${location.pathname} ${name}`;

export function recall(name) {
  if (fallback.has(name)) return fallback.get(name);
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)));
  } catch {
    return null;
  }
}

/** Whether it could be kept. Null forgets it. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), JSON.stringify(value));
    fallback.delete(name);
    return true;
  } catch {
    fallback.set(name, value);
    return false;
  }
}
