// State that the screen follows: a `Store` outlasts a reload, and an `observed` object does not.

const PREFIX = "sixto.";

/** @type {Map<string, string>} */
const unsaved = new Map();

const events = new EventTarget();

/** @param {() => void} listener */
export const onChange = (listener) => events.addEventListener("change", listener);

/** For state that is neither in a `Store` nor `observed`, such as the time. */
export const changed = () => void events.dispatchEvent(new Event("change"));

addEventListener("storage", changed);

/**
 * The screen is drawn again whenever a property of the result gets another value.
 * @type {<State extends object>(state: State) => State}
 */
export const observed = (state) =>
  new Proxy(state, {
    set(target, name, value) {
      if (Reflect.get(target, name) !== value) changed();
      return Reflect.set(target, name, value);
    },
  });

/**
 * Values of one kind, by id. Where the browser refuses to store one, it lasts as long as the page.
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
    if (text === JSON.stringify(this.get(id))) return;
    changed();
    try {
      localStorage.setItem(key, text);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, text);
    }
  }

  /** @param {string} id */
  delete(id) {
    if (this.get(id) !== undefined) remove(this.prefix + id);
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
  changed();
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
