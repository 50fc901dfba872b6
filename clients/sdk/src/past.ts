// What the phone keeps of a finished game that was opened: its view and its reviews.

import type { Link } from "./link.ts";
import type { Schemas } from "./types.ts";

const MOST_GAMES = 20;

interface TaggedReview {
  body: Schemas["Review"];
  etag?: string;
}

export class Past {
  /** Those that the server has given or confirmed since the launch. */
  private checked = new Map<string, TaggedReview>();
  private prefix: string;

  constructor(private link: Link, private gameId: string) {
    this.prefix = `past:${gameId}:`;
  }

  get<T>(part: string): Promise<T | undefined> {
    return this.link.shelf.get(this.prefix + part);
  }

  /** The game then counts as the one that was opened last. */
  keep(part: string, value: unknown): void {
    const { shelf, line } = this.link;
    shelf.note(`${this.prefix}at`, line.now());
    shelf.note(this.prefix + part, value);
    shelf.trimPast(MOST_GAMES);
  }

  async forget(): Promise<void> {
    this.checked.clear();
    for (const key of await this.link.shelf.keys(this.prefix)) this.link.shelf.remove(key);
  }

  async review(seat?: number): Promise<Schemas["Review"]> {
    const part = `review${seat ?? ""}`;
    const kept = this.checked.get(part) ?? await this.get<TaggedReview>(part);
    if (!kept) return this.read(part, seat);
    this.keep(part, kept);
    if (!this.checked.has(part)) {
      this.read(part, seat, kept).catch(({ code }) => code === "not_found" ? this.forget() : undefined);
    }
    return kept.body;
  }

  private async read(part: string, seat?: number, kept?: TaggedReview): Promise<Schemas["Review"]> {
    const values = { gameId: this.gameId, seat };
    const answer = await this.link.send("GET /v1/games/{gameId}/review", values, { "If-None-Match": kept?.etag });
    const review = (answer.body ? answer : kept) as TaggedReview;
    this.checked.set(part, review);
    if (answer.body) this.keep(part, review);
    return review.body;
  }
}
