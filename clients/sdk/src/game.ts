// Keeps one game's view current.

import { asFailure, type SixtoError } from "./errors.ts";
import type { Link } from "./link.ts";
import type { Move, Outbox, RefusedMove } from "./outbox.ts";
import { pauseOf, wantsSocket } from "./pace.ts";
import { Past } from "./past.ts";
import { Poll } from "./poll.ts";
import { GameSocket } from "./socket.ts";
import { isSame, Store, type Subscribable } from "./store.ts";
import { completeThrough, hasGap, merged } from "./turns.ts";
import type { GameView, Route, Schemas } from "./types.ts";

export interface GameState {
  /** With all `turns` so far. With companions, it is the view of whoever is to decide. Missing until one is known. */
  view?: GameView;
  /** Your move for the decision in `view`, while it is on its way. */
  pending?: Move;
  /** Your last move, if the server refused it. It stays until `dismiss` or the game's next move, for up to 30 days. */
  refused?: RefusedMove;
  /** Why the view may be out of date. The library tries again by itself. */
  error?: SixtoError;
  /** True if you have no seat in such a game, or no longer. */
  isGone?: boolean;
}

export interface Game extends Subscribable<GameState> {
  /**
   * Marks these colours, or passes with none. Give the view that the player chose from, so that the choice can never
   * land on other dice.
   *
   * It resolves once the move is stored, which needs no connection. The move is then sent until the server answers:
   * also after a restart, in order, and only for the account that made it. A second tap changes nothing, and two tabs
   * can share a storage.
   *
   * If the storage is full even without the kept results, the move is sent at once, and fails with `storage_failed`
   * unless the server answers.
   */
  mark(view: GameView, colors: readonly string[]): Promise<void>;
  /** Re-rolls the dice. It is stored and sent as `mark` is. */
  reroll(view: GameView): Promise<void>;
  /** Clears `refused`. */
  dismiss(): void;
  /** The view that this phone holds, if any. It asks the storage, and never the server. */
  held(): Promise<GameView | undefined>;
  /**
   * Your review of the finished game, or a companion's.
   *
   * The library keeps the views and reviews of the 20 finished games that last got a subscriber. A kept game goes at a
   * sign-out, and when the server no longer has it.
   *
   * A kept review comes at once, with no connection. The library checks it once a launch by its ETag, which is free of
   * the rate limit, and the next call gives any newer one. Any other review takes one request. For retries, use
   * `sixto.follow(() => game.review())`.
   */
  review(seat?: number): Promise<Schemas["Review"]>;
}

interface News {
  /** There is a newer view. `isOwn` is for the answer to a write of this phone. */
  changed(view: GameView, isOwn: boolean): void;
  /** The player has lost their seat. */
  lost(): void;
  /** A subscriber has come or gone. */
  watched(): void;
}

interface Held {
  view: GameView;
  /** `turns` has all that has happened, and no other seat of this phone is to decide. */
  isWhole: boolean;
}

/** Of a phone's seats: whoever decides next, else the first who still plays, and at the end the player's own. */
function seatToRead({ seats, turn, you }: GameView): number {
  const party = [seats[you.seat]?.companionOf ?? you.seat, ...you.companions ?? []];
  return you.nextSeat ?? party.find((seat) => !turn || seats[seat]?.status !== "resigned") ?? party[0]!;
}

const isAtNextSeat = (view: GameView) => seatToRead(view) === view.you.seat;

export class FollowedGame {
  private store = new Store<GameState>({}, () => this.watch());
  private held?: Held;
  private etag?: string;
  private readAt = 0;
  private othersAt = -Infinity;
  private heardVersion = 0;
  private wasOpened = false;
  private past: Past;
  private poll: Poll;
  private socket: GameSocket;
  readonly game: Game;
  readonly loaded: Promise<void>;

  constructor(
    private link: Link,
    private outbox: Outbox,
    private id: string,
    private news: News,
  ) {
    this.past = new Past(link, id);
    this.poll = new Poll(link.clock, {
      isWanted: () => this.isFollowed,
      read: () => this.read(),
      pause: () => this.held ? pauseOf(this.held.view, this.socket.isOpen, this.readAt) : Infinity,
      report: (error) => {
        this.store.set({ error });
        this.holdSocket();
      },
    });
    this.socket = new GameSocket(link, id, {
      version: (version) => this.hear(version),
      openedOrClosed: () => this.poll.stale(),
    });
    const { subscribe, getSnapshot } = this.store;
    this.game = {
      subscribe,
      getSnapshot,
      mark: (view, colors) => outbox.add(view, colors),
      reroll: (view) => outbox.add(view),
      dismiss: () => outbox.dismiss(id),
      held: () => this.loaded.then(() => this.held?.view),
      review: (seat) => this.review(seat),
    };
    this.showMoves();
    this.loaded = this.load();
  }

  get isFollowed(): boolean {
    return this.link.isAwake && this.store.isWatched;
  }

  private get pending(): Move[] {
    return this.outbox.store.getSnapshot().pending.filter((move) => move.gameId === this.id);
  }

  /** Shows the stored view until the server has answered. */
  private async load(): Promise<void> {
    const stored = await this.link.shelf.get<Held>(`view:${this.id}`) ?? await this.past.get<Held>("view");
    if (!stored || this.held || this.store.getSnapshot().isGone) return;
    this.held = stored;
    this.showMoves();
  }

  /** `isOwn` is for the answer to a write of this phone. */
  keep(added: GameView, isOwn: boolean, etag?: string): void {
    const { held } = this;
    if (this.link.isClosed || added.version < (held?.view.version ?? 0)) return;
    const isNewer = added.version > (held?.view.version ?? 0);
    if (!isNewer && held?.isWhole && (!added.turns || !isAtNextSeat(added))) return this.confirm(added.version);
    if (isNewer && !isOwn && !this.pending.length) this.othersAt = Date.parse(added.updatedAt ?? "");
    // Whoever has only just set this game up is probably still there.
    if (isOwn && !held && added.turn) this.othersAt = Date.parse(added.createdAt ?? "");

    const view = { ...added, turns: merged(held?.view.turns, added.turns) };
    const hasTurns = added.turns !== undefined || !(view.turn || view.result);
    this.held = { view, isWhole: hasTurns && !hasGap(view.turns) && isAtNextSeat(view) };
    this.etag = this.held.isWhole ? etag : undefined;
    const isChanged = !isSame(this.held, held);
    if (isChanged && view.endedAt) this.link.shelf.remove(`view:${this.id}`);
    else if (isChanged) this.link.shelf.note(`view:${this.id}`, this.held);
    if (isChanged) this.keepResult();
    this.showMoves({ error: undefined, isGone: undefined });
    this.readAt = this.link.line.now();
    this.poll.fresh();
    if (isChanged && !this.held.isWhole) this.poll.stale();
    this.catchUp();
    this.holdSocket();
    if (isNewer) this.news.changed(view, isOwn);
  }

  /** The list says that the game has this version. */
  confirm(version: number): void {
    if (version !== this.held?.view.version || !this.held.isWhole) return this.hear(version);
    this.store.set({ error: undefined });
    this.readAt = this.link.line.now();
    this.poll.fresh();
    this.catchUp();
  }

  async deliver({ turn, roll, colors, seat }: Move): Promise<void> {
    const route = colors ? "PUT /v1/games/{gameId}/turns/{turn}/marks" : "POST /v1/games/{gameId}/turns/{turn}/reroll";
    const { body } = await this.link.send(route, { ...this.address(), seat, turn, body: colors && { roll, colors } });
    if (body) this.keep(body, true);
  }

  /** What to send with a call about this game, so that its answer needs no second one. */
  address(route?: Route): { gameId: string; after?: number } {
    const takesAfter = !route || /\/(resign|resume|reaction)$/.test(route);
    return { gameId: this.id, after: takesAfter ? completeThrough(this.held?.view.turns) : undefined };
  }

  showMoves(changes?: GameState): void {
    const view = this.held?.view;
    const { decision, seat } = view?.you ?? {};
    this.store.set({
      ...changes,
      view,
      pending: this.pending.find((move) =>
        move.seat === seat && move.turn === decision?.turn && move.roll === decision.roll
      ),
      refused: this.outbox.store.getSnapshot().refused.filter((move) => move.gameId === this.id).pop(),
    });
  }

  /** A socket tells of this phone's own move too, whose answer will bring the view. */
  catchUp(): void {
    if (this.heardVersion > (this.held?.view.version ?? 0) && !this.pending.length) this.poll.stale();
  }

  /** After sleep, a dead socket can look open. */
  refresh(isWaking = false): void {
    if (isWaking) this.socket.want(false);
    this.poll.stale();
    this.holdSocket();
  }

  forget(): void {
    this.held = this.etag = undefined;
    this.link.shelf.remove(`view:${this.id}`);
    this.past.forget();
    this.showMoves({ isGone: true });
    this.holdSocket();
  }

  private hear(version: number): void {
    this.heardVersion = Math.max(this.heardVersion, version);
    this.catchUp();
  }

  private keepResult(): void {
    if (this.wasOpened && this.held?.view.result) this.past.keep("view", this.held);
  }

  private async review(seat?: number): Promise<Schemas["Review"]> {
    const review = await this.past.review(seat);
    // The game has ended, and its view may not say so yet.
    if (!this.held?.view.result) this.poll.stale();
    return review;
  }

  private watch(): void {
    if (this.store.isWatched) {
      this.wasOpened = true;
      this.loaded.then(() => this.keepResult());
    }
    this.poll.watch();
    this.news.watched();
    this.holdSocket();
  }

  private holdSocket(): void {
    const { held, socket, link } = this;
    socket.want(this.isFollowed && !!held && wantsSocket(held.view, this.othersAt, link.line.now(), socket.isOpen));
  }

  private async read(): Promise<void> {
    const before = this.held;
    const heard = this.heardVersion;
    const values = { ...this.address(), seat: before?.view.you.companions && seatToRead(before.view) };
    try {
      const { body, etag } = await this.link.send("GET /v1/games/{gameId}", values, { "If-None-Match": this.etag });
      if (this.heardVersion === heard) this.heardVersion = 0;
      this.readAt = this.link.line.now();
      if (body) this.keep(body, false, etag);
    } catch (error) {
      if (asFailure(error).code !== "not_found") throw error;
      // The player may have joined while this read was on its way.
      if (this.held !== before) return this.poll.stale();
      this.forget();
      if (before) this.news.lost();
    }
  }
}
