// What outlasts a reload. Where the browser refuses to store a value, it lasts as long as the page.

const PREFIX = "sixto.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * Values of one kind, by id.
 * @template Value
 */
export class Store {
  /** @param {string} kind */
  constructor(kind) {
    this.prefix = `${PREFIX}${kind}.`;
  }

  /** @type {(id: string) => Value | undefined} */
  get(id) {
    const key = this.prefix + id;
    return (
      orElse(() => JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null"), null) ?? undefined
    );
  }

  /** @type {(id: string, value: Value) => void} */
  set(id, value) {
    const [key, text] = [this.prefix + id, JSON.stringify(value)];
    try {
      localStorage.setItem(key, text);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, text);
    }
  }

  /** @param {string} id */
  delete(id) {
    remove(this.prefix + id);
  }

  ids() {
    return keysUnder(this.prefix).map((key) => key.slice(this.prefix.length));
  }
}

export function forgetEverything() {
  keysUnder(PREFIX).forEach(remove);
}

/** @param {string} prefix */
function keysUnder(prefix) {
  const keys = new Set([...unsaved.keys(), ...orElse(() => Object.keys(localStorage), [])]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** @param {string} key */
function remove(key) {
  unsaved.delete(key);
  orElse(() => localStorage.removeItem(key), undefined);
}

/** @type {<Value>(attempt: () => Value, fallback: Value) => Value} */
function orElse(attempt, fallback) {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}
