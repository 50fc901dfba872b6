// Sends a call again for as long as that is safe. This is the table "Retries" of the guide to plain HTTP.

import { asFailure } from "./errors.ts";
import { backoff, DAY, MINUTE, SECOND, type Values } from "./line.ts";
import type { Link } from "./link.ts";
import { Queue } from "./queue.ts";
import type { GameView, Route } from "./types.ts";

const PATIENCE = MINUTE + SECOND;
const TRIES = 5;
/** How long the same call counts as a second try. Nobody plays the same totals twice in a month. */
const keyLife = (call: string) => call.includes("{groupId}/results") ? 30 * DAY : 60 * MINUTE;

const KEYED: Route[] = [
  "POST /v1/games",
  "POST /v1/matches",
  "POST /v1/groups",
  "POST /v1/groups/{groupId}/members",
  "POST /v1/groups/{groupId}/results",
  "POST /v1/groups/{groupId}/rounds",
];

// A late first try would make the answer to the second worthless.
const ONCE: Route[] = ["POST /v1/groups/{groupId}/invite-code", "POST /v1/me/recovery-key"];

// On a second try, this refusal means that the first one worked.
const DONE_IF: Partial<Record<Route, string>> = {
  "DELETE /v1/me": "unauthenticated",
  "DELETE /v1/sessions/current": "unauthenticated",
  "DELETE /v1/me/identities/{identityId}": "not_found",
  "DELETE /v1/groups/{groupId}": "not_found",
  "DELETE /v1/groups/{groupId}/members/{memberId}": "not_found",
  "DELETE /v1/groups/{groupId}/results/{resultId}": "not_found",
};

interface OpenKey {
  call: string;
  at: number;
}

/** The player has found the game of a lost answer and played it, so the same tap now asks for another. */
function isUsed(answer: unknown): boolean {
  const { endedAt, seats, you } = answer as Partial<GameView>;
  return Boolean(you && (endedAt || seats?.[you.seat]?.decidedThrough));
}

export class Calls {
  private writes = new Queue();
  private keys = new Map<string, OpenKey>();

  constructor(private link: Link) {}

  /** Writes wait for each other, so that a resent join cannot undo a leave. */
  make(route: Route, values: Values, insteadOf?: Values): Promise<unknown> {
    if (route.startsWith("GET")) return this.persist(route, values);
    const call = JSON.stringify([route, values]);
    const tries = [call, JSON.stringify([route, insteadOf])];
    const send = () => KEYED.includes(route) ? this.withKey(route, values, tries) : this.persist(route, values);
    return this.writes.add(call, send);
  }

  /** A key is kept until the server has answered, so that the same call after a failure or a restart makes nothing twice. */
  private async withKey(route: Route, values: Values, earlierTries: string[]): Promise<unknown> {
    const [{ shelf, clock, line }, call] = [this.link, JSON.stringify([route, values])];
    for (const name of await shelf.keys("key:")) {
      const stored = await shelf.get<OpenKey>(name);
      if (stored) this.keys.set(name.slice("key:".length), stored);
    }
    for (const [key, open] of this.keys) if (clock.now() - open.at > keyLife(open.call)) await this.dropKey(key);

    const earlier = [...this.keys].find(([, open]) => earlierTries.includes(open.call))?.[0];
    const key = earlier ?? line.platform.randomId();
    this.keys.set(key, { call, at: clock.now() });
    await shelf.note(`key:${key}`, this.keys.get(key));
    let answer;
    try {
      answer = await this.persist(route, values, key);
    } catch (error) {
      if (!asFailure(error).isPassing && !this.link.isClosed) await this.dropKey(key);
      throw error;
    }
    await this.dropKey(key);
    return earlier && isUsed(answer) ? this.withKey(route, values, []) : answer;
  }

  private dropKey(key: string): Promise<void> {
    this.keys.delete(key);
    return this.link.shelf.remove(`key:${key}`);
  }

  private async persist(route: Route, values: Values, key?: string): Promise<unknown> {
    const { clock, isOnline } = this.link.line.platform;
    const giveUpAt = clock.now() + PATIENCE;
    for (let tries = 1;; tries++) {
      try {
        return (await this.link.send(route, values, { "Idempotency-Key": key })).body;
      } catch (error) {
        const failure = asFailure(error);
        failure.wasResent = tries > 1;
        if (failure.problem && failure.wasResent && failure.code === DONE_IF[route]) return undefined;
        const wait = backoff(tries, failure);
        const isInVain = !failure.isPassing || failure.code === "maintenance" || clock.now() + wait > giveUpAt;
        if (isInVain || !isOnline() || tries === TRIES || ONCE.includes(route)) throw failure;
        await new Promise<void>((resolve) => clock.after(wait, resolve));
      }
    }
  }
}
