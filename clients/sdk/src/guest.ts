// An account that a sign-in has set aside. It sends its moves, and waits for the player's word.

import { Account } from "./account.ts";
import { type Belongings, belongingsOf, isEmpty } from "./belongings.ts";
import { asFailure, type SixtoError } from "./errors.ts";
import { MINUTE } from "./line.ts";
import { Link } from "./link.ts";
import { Poll } from "./poll.ts";
import { Queue } from "./queue.ts";
import type { KeptGuest, Tokens } from "./tokens.ts";

export interface Guest {
  playerId: string;
  /** Missing until the server has told. */
  has?: Belongings;
  /** True from `bringAlong` until the server has said yes or no. The library keeps trying, also after a restart. */
  isComing: boolean;
  /** True for the account that `switchTo` has left. Offer the way back to it, and do not offer to merge it. */
  isMain: boolean;
  /** Why `has` is missing or old, or why it has not come along. */
  error?: SixtoError;
}

export interface Host {
  /** Whoever is signed in, which may be nobody. */
  account: Account;
  tokens: Tokens;
  isWatched(): boolean;
  changed(): void;
}

const LONGEST_MERGE = 2 * MINUTE;

/** The limit on merges is one for the day, which nobody waits out. */
const isVerdict = (error: SixtoError) =>
  !error.isPassing || (error.code === "rate_limited" && (error.problem?.retryAfter ?? 0) > 60);

export class WaitingGuest {
  readonly poll: Poll;
  isGone = false;
  private own: Account;
  private steps = new Queue();
  private has?: Belongings;
  private trouble?: SixtoError;
  private refusal?: SixtoError;

  constructor(private host: Host, public kept: KeptGuest) {
    const { link } = host.account;
    this.own = new Account(new Link(link.line, kept, () => this.own.close()));
    this.poll = new Poll(link.clock, {
      isWanted: () => !this.isGone && !link.isClosed && link.isActive && (this.isComing || host.isWatched()),
      read: () => this.isComing ? this.merge() : this.look(),
      pause: () => Infinity,
      report: (error) => {
        this.trouble = error;
        host.changed();
      },
    });
  }

  get state(): Guest {
    const { playerId, isMain = false } = this.kept;
    return { playerId, has: this.has, isComing: this.isComing, isMain, error: this.refusal ?? this.trouble };
  }

  private get isComing(): boolean {
    return this.kept.bringTo !== undefined && this.kept.bringTo === this.host.account.link.session?.playerId;
  }

  async load(): Promise<void> {
    this.has ??= await this.own.link.shelf.get<Belongings>("belongings");
    await this.own.outbox.load();
    this.poll.stale();
  }

  async bring(): Promise<void> {
    this.refusal = undefined;
    await this.noteWord(this.host.account.link.session?.playerId);
    try {
      await this.merge();
    } catch (error) {
      this.poll.stale();
      throw error;
    }
    if (this.refusal) throw this.refusal;
  }

  /** Its unsent moves go out first. Signing it out also ends its pushes. */
  leave(): Promise<unknown> {
    return this.steps.add("leave", async () => {
      try {
        await this.own.outbox.drained();
        await this.own.call("DELETE /v1/sessions/current", {});
      } catch (error) {
        // A banned guest cannot sign out, and a dead token need not.
        if (!asFailure(error).problem || asFailure(error).isPassing) throw error;
      }
      await this.forget();
    });
  }

  close(): void {
    this.own.close();
    this.poll.plan();
  }

  private async look(): Promise<void> {
    try {
      const has = await belongingsOf(this.own.link);
      if (isEmpty(has) && !this.kept.isMain) return void await this.leave();
      await this.own.link.shelf.note("belongings", this.has = has);
    } catch (error) {
      const failure = asFailure(error);
      if (failure.isPassing) throw failure;
      // Only the server's own 401 says that the token is dead, and then a merge may be what ended it.
      if (failure.code !== "unauthenticated") this.refusal ??= failure;
      else if (failure.problem && !this.isComing) await this.forget();
    }
  }

  private async merge(): Promise<void> {
    await this.steps.add("merge", async () => {
      const { account } = this.host;
      if (this.isGone || !this.isComing) return;
      // During the merge, a seat may for a moment be neither's.
      await this.own.outbox.drained();
      try {
        await account.call("POST /v1/me/merge", { body: { token: this.kept.token } });
      } catch (error) {
        const failure = asFailure(error);
        if (!isVerdict(failure) || account.link.isClosed) throw failure;
        this.refusal = failure;
        return failure.code === "not_found" ? this.forget() : this.noteWord(undefined);
      }
      await account.outbox.takeOver(this.own.link.shelf);
      await this.forget();
      account.refreshNowAndAfter(LONGEST_MERGE);
    });
  }

  private async noteWord(bringTo: string | undefined): Promise<void> {
    await this.host.tokens.changeGuest(this.kept.playerId, (kept) => kept && { ...kept, bringTo });
    this.kept = { ...this.kept, bringTo };
    this.host.changed();
  }

  /** As after a sign-out, moves that could not be sent wait for their account. */
  private async forget(): Promise<void> {
    this.own.close();
    await this.own.erase(false);
    await this.host.tokens.changeGuest(this.kept.playerId, () => undefined);
    this.isGone = true;
    this.host.changed();
  }
}
