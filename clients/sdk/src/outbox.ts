// Moves are stored, and then sent until the server has answered. It takes the same move twice as one.

import { asFailure, SixtoError } from "./errors.ts";
import { backoff, DAY, SECOND } from "./line.ts";
import type { Link } from "./link.ts";
import type { Shelf } from "./shelf.ts";
import { isSame, Store } from "./store.ts";
import type { GameView, Problem } from "./types.ts";

const REFUSAL_LIFE = 30 * DAY;
const PATIENCE = 20 * SECOND;

export interface Move {
  id: string;
  gameId: string;
  seat: number;
  turn: number;
  roll: number;
  /** The colours to mark, which are none for a pass. Missing for a re-roll. */
  colors?: string[];
  /** When it was made, in milliseconds since 1970. */
  at: number;
  /** True once a try to send it has failed. The library goes on trying. */
  isHeldUp?: boolean;
}

export type RefusedMove = Move & { problem: Problem };

export interface MovesState {
  /** Made, and not yet answered by the server. The earliest is first. */
  pending: Move[];
  /** The server said no, perhaps because time ran out. Each stays until it is dismissed, or its game gets a new move. */
  refused: RefusedMove[];
}

type Entry = Move & { problem?: Problem };

interface Games {
  deliver(move: Move): Promise<void>;
  /** A game's moves have changed. */
  moved(gameId: string, wasRefused?: boolean): void;
}

const inOrder = (one: Move, other: Move) => one.turn - other.turn || one.roll - other.roll || one.at - other.at;
const decisionOf = ({ gameId, seat, turn, roll }: Move) => [gameId, seat, turn, roll];

export class Outbox {
  readonly store = new Store<MovesState>({ pending: [], refused: [] });
  private entries = new Map<string, Entry>();
  private adding = new Map<Move, Promise<void>>();
  /** For each game that is being sent. While it waits after a failure, `wake` ends the wait. */
  private senders = new Map<string, { wake?: () => void }>();
  /** A storage that could not remove a move must not bring it back. */
  private ended = new Set<string>();

  constructor(private link: Link, private games: Games) {}

  /** Takes up what an earlier run or another tab has stored, and sends all that waits at once. */
  async load(): Promise<void> {
    for (const key of await this.link.shelf.keys("move:")) {
      const entry = await this.link.shelf.get<Entry>(key);
      if (!entry || this.entries.has(entry.id)) continue;
      const isOld = entry.problem && this.link.clock.now() - entry.at > REFUSAL_LIFE;
      if (isOld || this.ended.has(entry.id)) await this.link.shelf.remove(key);
      else this.change(entry);
    }
    for (const { gameId } of this.store.getSnapshot().pending) this.send(gameId);
  }

  /** Resolves once the server has answered every move, or the session has ended. */
  async drained(): Promise<void> {
    const { clock, isOnline } = this.link.line.platform;
    const giveUpAt = clock.now() + PATIENCE;
    await this.load();
    while (this.senders.size) {
      if (!isOnline() || clock.now() > giveUpAt) throw new SixtoError("offline", "A move is still on its way.");
      await new Promise<void>((resolve) => clock.after(SECOND / 10, resolve));
    }
  }

  /** The moves of an account that was merged into this one, whose seats have kept their numbers. */
  async takeOver(other: Shelf): Promise<void> {
    for (const key of await other.keys("move:")) {
      const entry = await other.get<Entry>(key);
      if (entry) await this.link.shelf.put(key, entry);
      await other.remove(key);
    }
    await this.load();
  }

  wake(): void {
    for (const sender of this.senders.values()) sender.wake?.();
  }

  add(view: GameView, colors?: readonly string[]): Promise<void> {
    const { decision, seat } = view.you;
    if (!decision) return Promise.reject(new SixtoError("nothing_to_decide", "This view has no `you.decision`."));
    const { randomId, clock } = this.link.line.platform;
    const { turn, roll } = decision;
    const move = {
      id: randomId(),
      gameId: view.id,
      seat,
      turn,
      roll,
      colors: colors && [...colors].sort(),
      at: clock.now(),
    };

    const earlier = [...this.adding.keys(), ...this.store.getSnapshot().pending]
      .find((other) => isSame(decisionOf(other), decisionOf(move)));
    if (earlier && isSame(earlier.colors, move.colors)) return this.adding.get(earlier) ?? Promise.resolve();
    if (earlier) return Promise.reject(new SixtoError("already_decided", "Another move for this roll is on its way."));
    const added = this.secure(move).finally(() => this.adding.delete(move));
    this.adding.set(move, added);
    return added;
  }

  dismiss(gameId: string): void {
    for (const move of this.store.getSnapshot().refused) if (move.gameId === gameId) this.end(move);
  }

  private async secure(move: Move): Promise<void> {
    if (this.link.isClosed || !this.link.session) throw new SixtoError("unauthenticated", "Nobody is signed in.");
    this.dismiss(move.gameId);
    try {
      await this.link.shelf.put(`move:${move.id}`, move);
    } catch (notStored) {
      // A full phone can still play while it has a connection.
      return this.games.deliver(move).catch((error) => Promise.reject(asFailure(error).isPassing ? notStored : error));
    }
    this.change(move);
    this.send(move.gameId);
  }

  private async send(gameId: string): Promise<void> {
    if (this.senders.has(gameId)) return this.senders.get(gameId)?.wake?.();
    const sender: { wake?: () => void } = {};
    this.senders.set(gameId, sender);
    let failures = 0;
    while (!this.link.isClosed) {
      const move = this.store.getSnapshot().pending.find((one) => one.gameId === gameId);
      if (!move) break;
      const error = await this.games.deliver(move).then(() => undefined, asFailure);
      // A 401 is about the token. The move waits until its account signs in again.
      if (this.link.isClosed || error?.code === "unauthenticated") break;
      failures = error?.isPassing ? failures + 1 : 0;
      if (failures) {
        this.change({ ...move, isHeldUp: true });
        await this.rest(sender, backoff(failures, error));
      } else if (error?.problem) this.refuse({ ...move, problem: error.problem });
      else this.end(move);
    }
    this.senders.delete(gameId);
  }

  private rest(sender: { wake?: () => void }, milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.link.clock.after(milliseconds, resolve);
      sender.wake = () => {
        cancel();
        resolve();
      };
    });
  }

  private refuse(move: RefusedMove): void {
    this.link.shelf.note(`move:${move.id}`, move);
    this.change(move);
    this.games.moved(move.gameId, true);
  }

  private end(move: Move): void {
    this.link.shelf.remove(`move:${move.id}`);
    this.ended.add(move.id);
    this.change(move);
  }

  private change(entry: Entry): void {
    if (this.ended.has(entry.id)) this.entries.delete(entry.id);
    else this.entries.set(entry.id, entry);
    const all = [...this.entries.values()].sort(inOrder);
    this.store.set({
      pending: all.filter((move) => !move.problem),
      refused: all.filter((move): move is RefusedMove => move.problem !== undefined),
    });
    this.games.moved(entry.gameId);
  }
}
