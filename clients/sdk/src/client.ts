// What an app holds: the session, and a way to everything else.

import { Account } from "./account.ts";
import { SixtoError } from "./errors.ts";
import type { Game } from "./game.ts";
import { Guests, type GuestsState } from "./guests.ts";
import { Line, type Values } from "./line.ts";
import { Link, type Session } from "./link.ts";
import type { ListState } from "./list.ts";
import { isOnPhone, phoneAccount } from "./on-phone.ts";
import type { MovesState } from "./outbox.ts";
import { type Options, platformOf } from "./platform.ts";
import type { Device } from "./pushes.ts";
import { Queue } from "./queue.ts";
import { type Followed, type Get, type Pause, reader } from "./reader.ts";
import type { Start } from "./starts.ts";
import { Store, type Subscribable } from "./store.ts";
import { Tokens } from "./tokens.ts";
import type { Answer, InputArgument, Route, Schemas } from "./types.ts";

export interface SessionState {
  /** Missing while nobody is signed in, also after the server has revoked the token. */
  playerId?: string;
}

/**
 * Says what becomes of the account that is signed in already. With neither option, the sign-in fails with `signed_in`,
 * so that no guest is lost by accident.
 */
export interface SignInOptions {
  /**
   * Keeps that account in `guests` until the player decides, also across restarts. Its unsent moves still go out. A
   * guest with no games and no groups goes by itself.
   */
  keepGuest?: boolean;
  /** Drops that account from this phone. Ask first, since a guest may have no way back in. */
  replace?: boolean;
}

/** What `call` takes beside a route's input. */
export interface CallOptions {
  /**
   * The input of a try that failed, if the player has changed the form since. If that try did arrive, the call fails
   * with `idempotency_key_reused`, and for a game its `problem` has the `gameId`.
   */
  insteadOf?: object;
  /** For `POST /v1/games`: the game is the phone's own. It needs the option `onPhone`, and no account. */
  onPhone?: boolean;
}

/**
 * Makes the client. Call it once. It reads the storage and sends the moves that wait there, and needs no connection.
 */
export function connect(options: Options): Promise<Sixto> {
  return Sixto.open(options);
}

export class Sixto {
  private sessionStore = new Store<SessionState>({});
  private account: Account;
  private phone?: Account;
  private waiting: Guests;
  private tokens: Tokens;
  private prompts = new Queue();
  private entering = new Queue();
  private ending: Promise<void> = Promise.resolve();
  private isClosed = false;

  private constructor(private line: Line) {
    this.tokens = new Tokens(line.platform);
    this.account = this.accountOf(undefined);
    this.waiting = new Guests(this.account, this.tokens);
    this.phone = phoneAccount(line.platform);
  }

  static async open(options: Options): Promise<Sixto> {
    const sixto = new Sixto(new Line(platformOf(options)));
    await sixto.line.recallTime();
    await sixto.takeUpSession();
    sixto.phone?.outbox.load();
    return sixto;
  }

  /**
   * Who is signed in. `list`, `moves`, `guests` and each `game` belong to one session, so ask for them again when it
   * changes.
   */
  get session(): Subscribable<SessionState> {
    return this.sessionStore;
  }

  /**
   * Your unfinished games and your invitations. The games that wait for you come with it, and show at once. Any older
   * turns that the phone lacks follow.
   *
   * While it has a subscriber, it is polled every 20 s to 2 minutes, and every 5 s before a quick match starts.
   */
  get list(): Subscribable<ListState> {
    return this.account.list.store;
  }

  /** The unsent and the refused moves of all games. */
  get moves(): Subscribable<MovesState> {
    return this.account.outbox.store;
  }

  /** The accounts that a sign-in has set aside. Each stays until `bringAlong` or `leaveBehind`. */
  get guests(): Subscribable<GuestsState> {
    return this.waiting.store;
  }

  /**
   * One game, as the same object each time. It is kept current while it has a subscriber.
   *
   * A running game with other phones has a socket if a turn has less than an hour, or for three minutes after another
   * person has acted. Otherwise it is polled every 15 s to 2 minutes, by how long it has been quiet. Polls come faster
   * at its start, and while you wait under a short clock.
   */
  game(id: string): Game {
    return this.placeOf(isOnPhone(id)).game(id).game;
  }

  /**
   * Tells you when a game with less than eight hours a turn starts, unless this phone has started it. It belongs to one
   * session, and returns a function that stops listening.
   *
   * It tells of a lobby that this phone has set up, joined or shown, and of a rematch within 15 minutes of a result
   * that it has shown. While such a game is awaited and has no subscriber, the list is polled every 20 to 32 s, which
   * is 113 requests in a quiet hour. Otherwise it costs nothing. Call `refresh` when a push arrives, and it tells at
   * once.
   */
  onStart(listener: (start: Start) => void): () => void {
    const { starts, list } = this.account;
    starts.listeners.add(listener);
    list.poll.plan();
    return () => {
      starts.listeners.delete(listener);
      list.poll.plan();
    };
  }

  /**
   * Keeps anything else that you read current while it has a subscriber. It belongs to one session, as a game does.
   *
   * It reads when it gets a subscriber, at each `refresh`, when the app comes back, and after a write to a group, a
   * block or a holiday. With a `pause` it also polls, with ETags. It stores nothing. After a refusal it has only an
   * `error`.
   */
  follow<Value>(read: (get: Get) => Promise<Value>, pause: Pause<Value> = () => Infinity): Followed<Value> {
    return reader(this.account.link, this.account.readers, read, pause);
  }

  /**
   * Makes any call of the contract. Writes go out in the order of your calls, and the view that answers one also
   * reaches that game's subscribers.
   *
   * Where that is safe, a call is tried five times in all. With no connection it fails after about 15 s, or at once if
   * `isOnline` says so. On a slow connection it fails after about a minute.
   *
   * After `offline` you can always call again. For an hour, also after a restart, the same input makes no second game
   * or group, and for 30 days no second paper result.
   */
  async call<R extends Route>(route: R, ...[input]: InputArgument<R, CallOptions>): Promise<Answer<R>> {
    const { insteadOf, onPhone, ...values } = (input ?? {}) as Values & CallOptions;
    if (route === "POST /v1/players" || route === "POST /v1/sessions") return this.enter(route, values) as Answer<R>;
    const account = this.placeOf(onPhone || isOnPhone(values.gameId));
    const answer = await account.call(route, values, insteadOf as Values);
    if (route === "DELETE /v1/sessions/current" || route === "DELETE /v1/me") await this.leave(account);
    if (route === "DELETE /v1/me") await account.erase(true);
    return answer as Answer<R>;
  }

  /** Makes a guest account. It needs the code where the config's `signUp` is `invited`. */
  async signUp(name: string, inviteCode?: string): Promise<Schemas["Player"]> {
    return (await this.call("POST /v1/players", { body: { name, inviteCode } })).player;
  }

  /** Signs in with a `transferCode`, a `recoveryKey` or an `idToken`. */
  async signIn(proof: Schemas["SignIn"], options?: SignInOptions): Promise<Schemas["Player"]> {
    return (await this.enter("POST /v1/sessions", { body: proof }, options) as Schemas["Session"]).player;
  }

  /**
   * Signs in with a passkey. `get` is the platform's WebAuthn call, from JSON to JSON. What it throws, as when the
   * player cancels, is thrown on to you. If the answer to the sign-in is lost, the player is asked once more.
   *
   * For a passkey from the server's earlier address, give one of the config's `rpIds` as `rpId`.
   */
  signInWithPasskey(
    get: (request: Schemas["PasskeyRequestOptions"]) => Promise<Schemas["PasskeyAssertion"]>,
    { rpId, ...options }: SignInOptions & { rpId?: string } = {},
  ): Promise<Schemas["Player"]> {
    const ask = async () => {
      this.checkWayIsFree(options);
      const request = await this.accountOf(undefined).call("POST /v1/sessions/passkey-options", { body: { rpId } });
      return this.signIn({ passkey: await get(request as Schemas["PasskeyRequestOptions"]) }, options);
    };
    // A try whose answer was lost has used the challenge up.
    const isSpent = (error: unknown) =>
      error instanceof SixtoError && error.code === "unauthenticated" && error.wasResent;
    return this.prompts.add("get", () => ask().catch((error) => isSpent(error) ? ask() : Promise.reject(error)));
  }

  /**
   * Adds a passkey. `create` is the platform's WebAuthn call, from JSON to JSON. What it throws is thrown on to you.
   */
  addPasskey(
    create: (request: Schemas["PasskeyCreationOptions"]) => Promise<Schemas["PasskeyRegistration"]>,
    name = this.line.platform.deviceName,
  ): Promise<Schemas["Passkey"]> {
    return this.prompts.add("create", async () => {
      const credential = await create(await this.call("POST /v1/me/passkeys/options"));
      return this.call("POST /v1/me/passkeys", { body: { credential, name } });
    });
  }

  /**
   * Merges one of `guests` into the account, for good. The guest's push registration does not come along, so register
   * again.
   *
   * With no connection or a busy server it fails, but the library keeps trying, and the guest has `isComing`. After
   * `other_banned`, `too_much_to_merge` or the day's `rate_limited`, the guest stays, with that `error`. After
   * `not_found` it is gone.
   */
  async bringAlong(guestId: string): Promise<void> {
    if (!this.account.link.session) throw new SixtoError("unauthenticated", "Nobody is signed in.");
    await this.waiting.get(guestId).bring();
  }

  /** Signs one of `guests` out, which needs a connection. Ask first, since it may have no way back in. */
  async leaveBehind(guestId: string): Promise<void> {
    await this.waiting.get(guestId).leave();
  }

  /**
   * Plays as one of `guests` again, with no request. The account that was signed in waits there instead, with `isMain`.
   * Register for pushes again afterwards.
   */
  async switchTo(guestId: string): Promise<void> {
    await this.entering.add(guestId, async () => {
      await this.takeUpSession();
      const { token } = this.waiting.get(guestId).kept;
      await this.setAside(!(await this.tokens.guests()).some(({ isMain }) => isMain));
      await this.begin({ playerId: guestId, token });
    });
  }

  /**
   * Signs out, and erases the account's views and reviews from the phone. Its unsent moves stay, and go out if it signs
   * in again. A guest with no passkey, recovery key or identity cannot get back in.
   *
   * It needs a connection, and fails with `banned` during a ban.
   */
  signOut(): Promise<void> {
    return this.call("DELETE /v1/sessions/current");
  }

  /**
   * Registers this phone for pushes. Call it after a sign-in, and when the push token changes. The library renews the
   * registration daily, until `stopPushes`. It makes up an id for this installation, unless you give one, here and to
   * `stopPushes`.
   */
  registerForPushes(device: Device, deviceId?: string): Promise<void> {
    return this.account.pushes.register(device, deviceId);
  }

  stopPushes(deviceId?: string): Promise<void> {
    return this.account.pushes.stop(deviceId);
  }

  /** Says whether the app is in the foreground. In the background, the library only sends moves. */
  setActive(isActive: boolean): void {
    const { account } = this;
    if (account.link.isActive === isActive) return;
    for (const one of this.places) {
      one.link.isActive = isActive;
      one.refresh(true);
    }
    // A keychain can be locked for a moment. The session that is held then stays.
    if (isActive) this.takeUpSession().catch(() => account.load());
  }

  /** Catches up at once. Call it when a push arrives, or the connection is back. */
  refresh(): void {
    for (const one of this.places) {
      one.refresh();
      one.outbox.load();
    }
    this.waiting.load().catch(() => {});
  }

  /** The server's time in milliseconds, to count down to a deadline. */
  now(): number {
    return this.line.now();
  }

  /** Stops polling, sockets and sending. Unsent moves stay stored for the next `connect`. */
  close(): void {
    this.isClosed = true;
    for (const one of this.places) one.close();
    this.waiting.close();
  }

  private get places(): Account[] {
    return this.phone ? [this.account, this.phone] : [this.account];
  }

  private placeOf(isPhones: boolean): Account {
    const place = isPhones ? this.phone : this.account;
    if (!place) throw new TypeError("Sixto needs `onPhone` for this game.");
    return place;
  }

  /** Another tab may have signed in or out. */
  private async takeUpSession(): Promise<void> {
    await this.ending;
    const { account } = this;
    const stored = await this.tokens.session();
    if (account !== this.account || this.isClosed) return;
    // A token that was signed out elsewhere gets its 401. One that a keychain hides for now must not be dropped.
    if (stored && stored.token !== account.link.session?.token) this.use(stored);
    await this.account.load();
    await this.waiting.load();
  }

  private enter(route: Route, values: Values, options: SignInOptions = {}): Promise<unknown> {
    return this.entering.add(JSON.stringify([route, values]), async () => {
      await this.takeUpSession();
      this.checkWayIsFree(options);
      const before = this.account;
      const body = { deviceName: this.line.platform.deviceName, ...values.body as object };
      // With no token, so that the 401 of a wrong code cannot end the session.
      const caller = before.link.session ? this.accountOf(undefined) : before;
      const answer = await caller.call(route, { body }) as Schemas["Session"];
      const isOther = before.link.session && before.link.session.playerId !== answer.player.id;
      if (isOther && options.keepGuest) await this.setAside(false);
      await this.begin({ playerId: answer.player.id, token: answer.token });
      if (isOther && !options.keepGuest) await before.erase(false);
      return answer;
    });
  }

  private checkWayIsFree({ keepGuest, replace }: SignInOptions): void {
    if (this.account.link.session && !keepGuest && !replace) {
      throw new SixtoError("signed_in", "Somebody is signed in. Sign out first.");
    }
  }

  /** Before the next session is stored, so that a kill in between loses neither. */
  private async setAside(isMain: boolean): Promise<void> {
    const { session } = this.account.link;
    if (!session) return;
    await this.tokens.changeGuest(session.playerId, () => ({ ...session, isMain }));
    await this.account.pushes.forget();
  }

  private async begin(session: Session): Promise<void> {
    await this.tokens.keepSession(session);
    this.use(session);
    await this.account.load();
    // The sign-in has worked, and the next launch reads the guests again.
    await this.tokens.changeGuest(session.playerId, () => undefined).then(() => this.waiting.load()).catch(() => {});
  }

  private leave(account: Account): Promise<void> {
    if (account !== this.account) return this.ending;
    this.use(undefined);
    return this.ending = (async () => {
      const isOurs = (await this.tokens.session())?.token === account.link.session?.token;
      if (isOurs) await this.tokens.keepSession(undefined);
      await this.waiting.load();
    })()
      // A dead token that stays stored gets its 401 at the next launch.
      .catch(() => {})
      .then(() => account.erase(false));
  }

  private use(session: Session | undefined): void {
    const { isActive } = this.account.link;
    this.account.close();
    this.waiting.close();
    this.account = this.accountOf(session);
    this.waiting = new Guests(this.account, this.tokens);
    this.account.link.isActive = isActive;
    if (this.isClosed) this.account.close();
    this.sessionStore.set({ playerId: session?.playerId });
  }

  private accountOf(session: Session | undefined): Account {
    const account: Account = new Account(new Link(this.line, session, () => this.leave(account)));
    return account;
  }
}
