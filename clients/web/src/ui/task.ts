import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { SixtoError } from "sixto";
import { sixto } from "../api/sixto.ts";
import { words } from "../text/language.ts";

/** Texts for codes that mean something special where they come. */
export type Wording = Partial<Record<string, string>>;

/** Its message is for the player. */
export class Failure extends Error {}

/** The same request would fail again. A limit for the day counts, and one for the minute does not. */
export const isFinal = (error: unknown): boolean =>
  error instanceof SixtoError &&
  (!error.isPassing || (error.problem?.retryAfter ?? 0) > 60 && error.code === "rate_limited");

/** Nothing for an error that may pass, since a screen then goes on loading. */
export const refusalText = (error: SixtoError | undefined, wording: Wording = {}) =>
  error && isFinal(error) ? wording[error.code] ?? words.error(error) : undefined;

/** Counts the taps whose work has succeeded. A failure is told only until the next of them. */
const successes = signal(0);

/** Work that a tap starts: one at a time, with its failure put into words. */
export class Task {
  private state = signal<{ isBusy?: boolean; error?: SixtoError | Failure; news?: string }>({});
  private failedAfter = 0;

  constructor(public wording: Wording = {}) {}

  get isBusy(): boolean {
    return Boolean(this.state.value.isBusy);
  }

  get failure(): string | undefined {
    const { error } = this.state.value;
    if (!error || successes.value > this.failedAfter) return undefined;
    return error instanceof SixtoError ? refusalText(error, this.wording) ?? words.error(error) : error.message;
  }

  /** The code of the server's verdict, if it has said no. */
  get refusal(): string | undefined {
    const { error } = this.state.value;
    return error instanceof SixtoError && isFinal(error) ? error.code : undefined;
  }

  /** Whether it failed for want of the server. */
  get mayPass(): boolean {
    return this.state.value.error instanceof SixtoError && !this.refusal;
  }

  /** The sentence that the work gave, to say that it is done. */
  get news(): string | undefined {
    return this.state.value.news;
  }

  forget(): void {
    if (!this.isBusy && (this.state.value.error || this.news)) this.state.value = {};
  }

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    this.state.value = { isBusy: true };
    try {
      const news = await work();
      this.state.value = typeof news === "string" ? { news } : {};
      successes.value++;
    } catch (error) {
      const isKnown = error instanceof SixtoError || error instanceof Failure;
      this.failedAfter = successes.value;
      this.state.value = isKnown ? { error } : {};
      if (!isKnown) throw error;
      // A refusal shows that the screen is out of date, and a lost answer may have changed something.
      if (error instanceof SixtoError) sixto.refresh();
    }
  }
}

export const useTask = (wording?: Wording): Task => useState(() => new Task(wording))[0];
