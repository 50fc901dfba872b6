/** Something to subscribe to. Both functions work unbound, as `useSyncExternalStore` needs. */
export interface Subscribable<State> {
  /** Calls the listener with the present state, and with each new one. Returns a function that stops this. */
  subscribe(listener: (state: State) => void): () => void;
  /** The same object until something changes. */
  getSnapshot(): State;
}

export class Store<State extends object> implements Subscribable<State> {
  private listeners = new Set<{ listener: (state: State) => void }>();

  constructor(private state: State, private onWatchers?: () => void) {}

  get isWatched(): boolean {
    return this.listeners.size > 0;
  }

  getSnapshot = (): State => this.state;

  subscribe = (listener: (state: State) => void): () => void => {
    const entry = { listener };
    this.listeners.add(entry);
    this.tell([entry]);
    this.onWatchers?.();
    return () => {
      this.listeners.delete(entry);
      this.onWatchers?.();
    };
  };

  set(changes: Partial<State>): void {
    const names = Object.keys(changes) as (keyof State)[];
    if (names.every((name) => isSame(this.state[name], changes[name]))) return;
    this.state = { ...this.state, ...changes };
    this.tell([...this.listeners]);
  }

  // Later, so that a listener which throws or makes a move cannot disturb the change that it hears of.
  private tell(entries: { listener: (state: State) => void }[]): void {
    const { state } = this;
    for (const entry of entries) Promise.resolve().then(() => this.listeners.has(entry) && entry.listener(state));
  }
}

export const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
