// The accounts that wait on this phone beside the one that is signed in.

import type { Account } from "./account.ts";
import { SixtoError } from "./errors.ts";
import { type Guest, WaitingGuest } from "./guest.ts";
import { Store } from "./store.ts";
import type { Tokens } from "./tokens.ts";

export interface GuestsState {
  /** Mostly none or one. A guest that turns out to have nothing goes by itself. */
  guests: Guest[];
}

export class Guests {
  readonly store = new Store<GuestsState>({ guests: [] }, () => this.waiting.forEach(({ poll }) => poll.watch()));
  private waiting: WaitingGuest[] = [];

  constructor(readonly account: Account, readonly tokens: Tokens) {}

  /** Takes up what an earlier run or another tab has stored. */
  async load(): Promise<void> {
    const { link } = this.account;
    const stored = await this.tokens.guests();
    if (link.isClosed) return;
    const before = this.waiting;
    // A sign-in that was cut off may have set aside the one who is still signed in.
    this.waiting = stored.filter(({ playerId }) => playerId !== link.session?.playerId).map((kept) => {
      const known = before.find((guest) => guest.kept.token === kept.token);
      return known ? Object.assign(known, { kept }) : new WaitingGuest(this, kept);
    });
    for (const guest of before) if (!this.waiting.includes(guest)) guest.close();
    await Promise.all(this.waiting.map((guest) => guest.load()));
    this.changed();
  }

  get(playerId: string): WaitingGuest {
    const guest = this.waiting.find(({ kept, isGone }) => kept.playerId === playerId && !isGone);
    if (!guest) throw new SixtoError("not_found", "No such guest waits on this phone.");
    return guest;
  }

  isWatched(): boolean {
    return this.store.isWatched;
  }

  changed(): void {
    this.store.set({ guests: this.waiting.filter(({ isGone }) => !isGone).map(({ state }) => state) });
  }

  close(): void {
    for (const guest of this.waiting) guest.close();
  }
}
