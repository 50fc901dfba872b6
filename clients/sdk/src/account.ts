// All that the library holds for one session.

import { Calls } from "./calls.ts";
import { FollowedGame } from "./game.ts";
import type { Values } from "./line.ts";
import type { Link } from "./link.ts";
import { FollowedList } from "./list.ts";
import { Outbox } from "./outbox.ts";
import type { Poll } from "./poll.ts";
import { Pushes } from "./pushes.ts";
import { Starts } from "./starts.ts";
import type { GameView, Route, Schemas } from "./types.ts";

const isView = (answer: unknown): answer is GameView =>
  Boolean((answer as GameView | undefined)?.you && (answer as GameView).seats);

export class Account {
  readonly outbox: Outbox;
  readonly list: FollowedList;
  readonly pushes: Pushes;
  readonly starts: Starts;
  /** Those of `follow` that have a subscriber. */
  readonly readers = new Set<Poll>();
  private calls: Calls;
  private games = new Map<string, FollowedGame>();
  private cancelRefresh?: () => void;

  constructor(readonly link: Link) {
    this.calls = new Calls(link);
    this.pushes = new Pushes(link, this.calls);
    this.starts = new Starts(link, (id) => Boolean(this.games.get(id)?.isFollowed));
    this.list = new FollowedList(link, this.starts, (games) => this.takeViews(games));
    this.outbox = new Outbox(link, {
      deliver: async (move) => (await this.loadedGame(move.gameId)).deliver(move),
      moved: (gameId, wasRefused) => {
        const game = this.games.get(gameId);
        game?.showMoves();
        if (wasRefused) game?.refresh();
        else game?.catchUp();
      },
    });
  }

  game(id: string): FollowedGame {
    const game = this.games.get(id) ?? new FollowedGame(this.link, this.outbox, id, {
      changed: (view, isOwn) => {
        this.starts.see(view, isOwn);
        this.list.hear(id, view.version);
      },
      lost: () => this.list.hear(id, Infinity),
      watched: () => this.list.poll.plan(),
    });
    this.games.set(id, game);
    return game;
  }

  /** Takes up what is stored. */
  async load(): Promise<void> {
    if (!this.link.session) return;
    await this.list.load();
    await this.starts.load();
    await this.outbox.load();
    this.pushes.renew();
  }

  /** Reads what is watched, or stops following it in the background. */
  refresh(isWaking = false): void {
    for (const poll of [this.list.poll, ...this.readers]) poll.stale();
    for (const game of this.games.values()) game.refresh(isWaking);
  }

  refreshNowAndAfter(milliseconds: number): void {
    this.refresh();
    this.cancelRefresh?.();
    if (!this.link.isClosed) this.cancelRefresh = this.link.clock.after(milliseconds, () => this.refresh());
  }

  async call(route: Route, values: Values, insteadOf?: Values): Promise<unknown> {
    if (route.startsWith("GET")) return this.calls.make(route, values);
    const game = typeof values.gameId === "string" ? this.game(values.gameId) : undefined;
    const answer = await this.calls.make(route, { ...game?.address(route), ...values }, insteadOf);
    if (isView(answer)) (await this.loadedGame(answer.id)).keep(answer, true);
    if (route.endsWith("/leave")) game?.forget();
    if (route.endsWith("/link") || route.endsWith("/rematch")) game?.refresh();
    // A holiday moves deadlines, and a block or a group's change can end a lobby.
    if (game || isView(answer)) this.list.poll.stale();
    else if (/holiday|blocks|groups/.test(route)) this.refresh();
    return answer;
  }

  close(): void {
    this.link.shelf.isClosed = true;
    this.cancelRefresh?.();
    this.refresh();
    this.outbox.wake();
  }

  /** Unsent moves wait for the account to sign in again, unless it is deleted. */
  async erase(withMoves: boolean): Promise<void> {
    const { shelf } = this.link;
    for (const key of await shelf.keys()) if (withMoves || !key.startsWith("move:")) await shelf.remove(key);
  }

  private async loadedGame(id: string): Promise<FollowedGame> {
    const game = this.game(id);
    await game.loaded;
    return game;
  }

  private async takeViews(listed: Schemas["ListedGame"][]): Promise<void> {
    for (const { id, view, version } of listed) {
      const game = await this.loadedGame(id);
      if (view) game.keep(view, false);
      else game.confirm(version);
    }
    const { shelf, line } = this.link;
    for (const key of await shelf.keys("view:")) {
      if (listed.some(({ id }) => key === `view:${id}`)) continue;
      // No list has a daily game.
      const view = (await shelf.get<{ view: GameView }>(key))?.view;
      if (!(view?.daily && Date.parse(view.you.decision?.deadline ?? "") > line.now())) await shelf.remove(key);
    }
  }
}
