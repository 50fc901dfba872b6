// Keeps the list of unfinished games current.

import type { SixtoError } from "./errors.ts";
import { MINUTE, SECOND } from "./line.ts";
import type { Link } from "./link.ts";
import { Poll } from "./poll.ts";
import type { Starts } from "./starts.ts";
import { Store } from "./store.ts";
import type { GameList, Schemas } from "./types.ts";

export interface ListState {
  /** Missing until one is known. Open a game with `game(id)`: those that wait for you show at once. */
  list?: GameList;
  /** True while a new subscriber waits for a read that is due. Do not say yet that there are no games. */
  isOld?: boolean;
  /** Why the list may be out of date. The library tries again by itself. */
  error?: SixtoError;
}

const FIRST_PAUSE = 20 * SECOND;
const LONGEST_PAUSE = 2 * MINUTE;
/** Under 120 requests an hour, and about half of the shortest clock. */
const AWAITING_PAUSE = 32 * SECOND;
const MATCH_PAUSE = 5 * SECOND;

/** A quick match that is about to begin, with a short clock or with bots. */
const isAboutToStart = ({ matched, expiresAt }: Schemas["ListedGame"], now: number) =>
  matched && Date.parse(expiresAt ?? "") - now < 5 * MINUTE;

export class FollowedList {
  readonly store = new Store<ListState>({ isOld: true }, () => this.watch());
  readonly poll: Poll;
  private etag?: string;
  private versions = new Map<string, number>();
  private pause = FIRST_PAUSE;
  private isOutdated?: boolean;

  constructor(
    private link: Link,
    private starts: Starts,
    private onRead: (games: Schemas["ListedGame"][]) => Promise<void>,
  ) {
    this.poll = new Poll(link.clock, {
      isWanted: () => link.isAwake && (this.store.isWatched || starts.needList),
      read: () => this.read(),
      pause: () => {
        if (this.games.some((game) => isAboutToStart(game, link.line.now()))) return MATCH_PAUSE;
        return Math.min(this.pause, starts.needList ? AWAITING_PAUSE : Infinity);
      },
      report: (error) => this.store.set({ error, isOld: undefined }),
    });
  }

  private get games(): Schemas["ListedGame"][] {
    return this.store.getSnapshot().list?.games ?? [];
  }

  async load(): Promise<void> {
    const list = await this.link.shelf.get<GameList>("list");
    if (!this.store.getSnapshot().list) this.store.set({ list });
  }

  /** A game has changed, so its line may be out of date. */
  hear(id: string, version: number): void {
    if (version <= (this.versions.get(id) ?? Infinity)) return;
    // A poll that only awaits a start keeps its pace, or each move in another game would cost a read.
    if (this.store.isWatched) this.poll.stale();
    else this.isOutdated = true;
  }

  private watch(): void {
    if (this.isOutdated) this.poll.stale();
    this.poll.watch();
    if (this.poll.isStale) this.store.set({ isOld: true });
  }

  private async read(): Promise<void> {
    const awaited = this.starts.ids;
    this.isOutdated = false;
    await this.readPages();
    this.starts.seeList(this.games, awaited);
  }

  private async readPages(): Promise<void> {
    const { body, etag } = await this.link.send("GET /v1/games", { views: true }, { "If-None-Match": this.etag });
    this.pause = body ? FIRST_PAUSE : Math.min(this.pause * 1.5, LONGEST_PAUSE);
    if (!body) return this.onRead(this.games);

    const games = new Map(body.games.map((game) => [game.id, game]));
    for (let cursor = body.nextCursor; cursor;) {
      const page: GameList = (await this.link.send("GET /v1/games", { cursor })).body!;
      for (const game of page.games) games.set(game.id, game);
      cursor = page.nextCursor;
    }
    if (this.link.isClosed) return;
    this.versions = new Map([...games].map(([id, game]) => [id, game.version]));
    await this.onRead([...games.values()]);
    // The first page's tag says nothing of the others.
    this.etag = body.nextCursor ? undefined : etag;
    const list = {
      ...body,
      nextCursor: undefined,
      games: [...games.values()].map((game) => ({ ...game, view: undefined })),
    };
    this.store.set({ list });
    this.link.shelf.note("list", list);
  }
}
