// What an app holds: the session, and a way to everything else.

import { Account } from "./account.ts";
import { SixtoError, storageFailed } from "./errors.ts";
import type { Game } from "./game.ts";
import { Line, type Values } from "./line.ts";
import { Link, type Session } from "./link.ts";
import type { ListState } from "./list.ts";
import type { MovesState } from "./outbox.ts";
import { type Options, platformOf } from "./platform.ts";
import type { Device } from "./pushes.ts";
import { Queue } from "./queue.ts";
import { type Followed, type Get, type Pause, reader } from "./reader.ts";
import { Store, type Subscribable } from "./store.ts";
import type { Answer, InputArgument, Route, Schemas } from "./types.ts";

export interface SessionState {
  /** Missing while nobody is signed in, also after the server has revoked the token. */
  playerId?: string;
}

/** Reads the storage, and sends the moves that wait there. It needs no connection. */
export function connect(options: Options): Promise<Sixto> {
  return Sixto.open(options);
}

export class Sixto {
  private sessionStore = new Store<SessionState>({});
  private account: Account;
  private entering = new Queue();
  private ending: Promise<void> = Promise.resolve();
  private isClosed = false;

  private constructor(private line: Line) {
    this.account = this.accountOf(undefined);
  }

  static async open(options: Options): Promise<Sixto> {
    const sixto = new Sixto(new Line(platformOf(options)));
    await sixto.line.recallTime();
    await sixto.takeUpSession();
    return sixto;
  }

  /** `list`, `moves` and each `game` belong to one session, so ask for them again when it changes. */
  get session(): Subscribable<SessionState> {
    return this.sessionStore;
  }

  /** Your unfinished games and your invitations. */
  get list(): Subscribable<ListState> {
    return this.account.list.store;
  }

  /** The unsent and the refused moves of all games. */
  get moves(): Subscribable<MovesState> {
    return this.account.outbox.store;
  }

  /** The same object each time. It is kept current while it has a subscriber. */
  game(id: string): Game {
    return this.account.game(id).game;
  }

  /**
   * Keeps anything else current while it has a subscriber. It belongs to one session, as a game does.
   * Without a `pause` it reads once, and again at each `refresh` and whenever the app comes back.
   */
  follow<Value>(read: (get: Get) => Promise<Value>, pause: Pause<Value> = () => Infinity): Followed<Value> {
    return reader(this.account.link, this.account.readers, read, pause);
  }

  /**
   * Makes any call of the contract, and sends it again a few times where that is safe.
   * If it fails with `offline`, it is safe to call again: the same input makes no second game, group or result.
   */
  async call<R extends Route>(route: R, ...[input]: InputArgument<R>): Promise<Answer<R>> {
    const values = (input ?? {}) as Values;
    if (route === "POST /v1/players" || route === "POST /v1/sessions") return this.enter(route, values) as Answer<R>;
    const { account } = this;
    const answer = await account.call(route, values);
    if (route === "DELETE /v1/sessions/current" || route === "DELETE /v1/me") await this.leave(account);
    if (route === "DELETE /v1/me") await account.erase(true);
    return answer as Answer<R>;
  }

  /** Makes a guest account. */
  async signUp(name: string): Promise<Schemas["Player"]> {
    return (await this.call("POST /v1/players", { body: { name } })).player;
  }

  /**
   * With a `transferCode`, a `recoveryKey` or an `idToken`. With `replace`, whoever is signed in gives way once
   * the proof has worked. Ask them first, since a guest may have no way back in.
   */
  async signIn(proof: Schemas["SignIn"], { replace = false } = {}): Promise<Schemas["Player"]> {
    return (await this.enter("POST /v1/sessions", { body: proof }, replace) as Schemas["Session"]).player;
  }

  /** A guest with no recovery key or identity cannot get back in. */
  signOut(): Promise<void> {
    return this.call("DELETE /v1/sessions/current");
  }

  /**
   * Call it after a sign-in, and when the push token changes. The library renews the registration daily.
   * It makes up an id for this installation, unless you give one, here and to `stopPushes`.
   */
  registerForPushes(device: Device, deviceId?: string): Promise<void> {
    return this.account.pushes.register(device, deviceId);
  }

  stopPushes(deviceId?: string): Promise<void> {
    return this.account.pushes.stop(deviceId);
  }

  /** Tell it when the app goes to the background, and when it comes back. In the background only moves are sent. */
  setActive(isActive: boolean): void {
    const { account } = this;
    if (account.link.isActive === isActive) return;
    account.link.isActive = isActive;
    account.refresh(true);
    // A keychain can be locked for a moment. The session that is held then stays.
    if (isActive) this.takeUpSession().catch(() => account.load());
  }

  /** Catches up at once. Call it when a push arrives, or the connection is back. */
  refresh(): void {
    this.account.refresh();
    this.account.outbox.load();
  }

  /** The server's time in milliseconds, to count down to a deadline. */
  now(): number {
    return this.line.now();
  }

  /** Stops polling, sockets and sending. Unsent moves stay stored for the next `connect`. */
  close(): void {
    this.isClosed = true;
    this.account.close();
  }

  private get sessionKey(): string {
    // Keychains allow few other signs in a key.
    return `${this.line.platform.name}_session`;
  }

  private async storedSession(): Promise<Session | undefined> {
    return JSON.parse(await this.line.platform.secrets.getItem(this.sessionKey) ?? "null") ?? undefined;
  }

  /** Another tab may have signed in or out. */
  private async takeUpSession(): Promise<void> {
    await this.ending;
    const { account } = this;
    const stored = await this.storedSession();
    if (account !== this.account || this.isClosed) return;
    // A token that was signed out elsewhere gets its 401. One that a keychain hides for now must not be dropped.
    if (stored && stored.token !== account.link.session?.token) this.switchTo(stored);
    await this.account.load();
  }

  private enter(route: Route, values: Values, mayReplace = false): Promise<unknown> {
    return this.entering.add(JSON.stringify([route, values]), async () => {
      await this.takeUpSession();
      const before = this.account;
      if (before.link.session && !mayReplace) {
        throw new SixtoError("signed_in", "Somebody is signed in. Sign out first.");
      }
      // With no token, so that the 401 of a wrong code cannot end the session.
      const answer = await (before.link.session ? this.accountOf(undefined) : before).call(
        route,
        values,
      ) as Schemas["Session"];
      const session = { playerId: answer.player.id, token: answer.token };
      try {
        await this.line.platform.secrets.setItem(this.sessionKey, JSON.stringify(session));
      } catch (cause) {
        throw storageFailed(cause);
      }
      this.switchTo(session);
      if (before.link.session && before.link.session.playerId !== session.playerId) await before.erase(false);
      await this.account.load();
      return answer;
    });
  }

  private leave(account: Account): Promise<void> {
    if (account !== this.account) return this.ending;
    this.switchTo(undefined);
    return this.ending = (async () => {
      const isOurs = (await this.storedSession())?.token === account.link.session?.token;
      if (isOurs) await this.line.platform.secrets.removeItem(this.sessionKey);
    })()
      // A dead token that stays stored gets its 401 at the next launch.
      .catch(() => {})
      .then(() => account.erase(false));
  }

  private switchTo(session: Session | undefined): void {
    const { isActive } = this.account.link;
    this.account.close();
    this.account = this.accountOf(session);
    this.account.link.isActive = isActive;
    if (this.isClosed) this.account.close();
    this.sessionStore.set({ playerId: session?.playerId });
  }

  private accountOf(session: Session | undefined): Account {
    const account: Account = new Account(new Link(this.line, session, () => this.leave(account)));
    return account;
  }
}
