// The tokens on this phone: the session's, and those of the guests that a sign-in has set aside.

import { storageFailed } from "./errors.ts";
import type { Session } from "./link.ts";
import type { Platform } from "./platform.ts";
import { withRoom } from "./room.ts";

export interface KeptGuest extends Session {
  /** The account that the player has asked to bring it into. */
  bringTo?: string;
  isMain?: boolean;
}

export class Tokens {
  private last: Promise<unknown> = Promise.resolve();

  constructor(private platform: Platform) {}

  session(): Promise<Session | undefined> {
    return this.read("session");
  }

  keepSession(session: Session | undefined): Promise<void> {
    return this.write("session", session);
  }

  guests(): Promise<KeptGuest[]> {
    return this.inTurn((guests) => guests);
  }

  /** `change` gives nothing to forget the guest. */
  changeGuest(playerId: string, change: (guest?: KeptGuest) => KeptGuest | undefined): Promise<void> {
    return this.inTurn(async (before) => {
      const guest = change(before.find((one) => one.playerId === playerId));
      const all = before.filter((one) => one.playerId !== playerId).concat(guest ?? []);
      if (before.length || all.length) await this.write("guests", all.length ? all : undefined);
    });
  }

  /** It reads each time, since another tab may have changed them. */
  private inTurn<T>(action: (guests: KeptGuest[]) => T | Promise<T>): Promise<T> {
    const result = this.last.then(async () => action(await this.read<KeptGuest[]>("guests") ?? []));
    this.last = result.catch(() => {});
    return result;
  }

  private async read<Value>(what: string): Promise<Value | undefined> {
    return JSON.parse(await this.platform.secrets.getItem(this.key(what)) ?? "null") ?? undefined;
  }

  private async write(what: string, value: unknown): Promise<void> {
    const [{ secrets }, key] = [this.platform, this.key(what)];
    try {
      await withRoom(
        this.platform,
        () => value ? secrets.setItem(key, JSON.stringify(value)) : secrets.removeItem(key),
      );
    } catch (cause) {
      throw storageFailed(cause);
    }
  }

  private key(what: string): string {
    // Keychains allow few other signs in a key.
    return `${this.platform.name}_${what}`;
  }
}
