// Notices that a game with a short clock has begun, so that the app can call its player there.

import { MINUTE } from "./line.ts";
import type { Link } from "./link.ts";
import { hasOtherPhones } from "./pace.ts";
import type { GameView, Schemas } from "./types.ts";

export interface Start {
  gameId: string;
  turnSeconds: number;
}

const SHORT_SECONDS = 8 * 3600;
/** How long after its end a game may get a rematch that is worth polling for. */
const GRACE = 15 * MINUTE;

/** By id: a lobby, or a finished game that may get a rematch. */
type Awaited = Record<string, { turnSeconds: number; until: number; isLobby: boolean }>;

export class Starts {
  readonly listeners = new Set<(start: Start) => void>();
  private awaited: Awaited = {};

  constructor(private link: Link, private isFollowed: (gameId: string) => boolean) {}

  /** A game that is followed tells of its start by itself. */
  get needList(): boolean {
    const now = this.link.line.now();
    return this.listeners.size > 0 &&
      Object.entries(this.awaited).some(([id, { until }]) => until > now && !this.isFollowed(id));
  }

  async load(): Promise<void> {
    const stored = await this.link.shelf.get<Awaited>("awaited");
    this.awaited = { ...stored, ...this.awaited };
  }

  /** `isOwn` is for the answer to a write of this phone, which needs no call. */
  see(view: GameView, isOwn: boolean): void {
    const { id, status, turnSeconds, rematchId, rematchOf } = view;
    if (view.turn) { for (const one of [id, rematchOf]) this.end(one, !isOwn && id); }
    else if (rematchId) this.end(id, view.you.inRematch !== false && rematchId);
    else if (status === "cancelled") this.end(id);
    else if (turnSeconds < SHORT_SECONDS && hasOtherPhones(view)) {
      const isLobby = status === "lobby";
      // Bots fill a quick match when it expires, and that is a start too.
      const until = Date.parse((isLobby ? view.expiresAt : view.endedAt) ?? "") + GRACE;
      if (until > this.link.line.now()) this.keep({ ...this.awaited, [id]: { turnSeconds, until, isLobby } });
    }
  }

  /** `before` is what was awaited when the list was asked for, since a newer lobby may be missing from it. */
  seeList(games: Schemas["ListedGame"][], before: string[]): void {
    for (const id of before) {
      const { isLobby, until = 0 } = this.awaited[id] ?? {};
      const game = games.find((game) => (isLobby ? game.id : game.rematchOf) === id);
      if (game?.status === "playing") this.end(id, game.id);
      else if (isLobby ? !game : until < this.link.line.now()) this.end(id);
    }
  }

  get ids(): string[] {
    return Object.keys(this.awaited);
  }

  /** Stops waiting, and calls the player to `gameId` if there is one. */
  end(id = "", gameId?: string | false): void {
    const { [id]: ended, ...others } = this.awaited;
    if (!ended) return;
    this.keep(others);
    if (!gameId) return;
    // Later, as a store does.
    for (const listener of this.listeners) Promise.resolve({ gameId, turnSeconds: ended.turnSeconds }).then(listener);
  }

  private keep(awaited: Awaited): void {
    this.link.shelf.note("awaited", this.awaited = awaited);
  }
}
