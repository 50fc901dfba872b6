import { asFailure, type SixtoError } from "./errors.ts";
import { backoff, MINUTE } from "./line.ts";
import type { Clock } from "./platform.ts";

export interface Polled {
  /** Whether anybody is looking. */
  isWanted(): boolean;
  read(): Promise<void>;
  /** The time from one read to the next. */
  pause(): number;
  /** Hears of each read's end. */
  report(error: SixtoError | undefined): void;
}

/** Reads something again and again, one read at a time, and backs off while that fails. */
export class Poll {
  private freshAt = -Infinity;
  isStale = true;
  private isReading = false;
  private failures = 0;
  private retryAt = 0;
  private cancel?: () => void;

  constructor(private clock: Clock, private polled: Polled) {}

  /** What is held has just been confirmed in another way. */
  fresh(): void {
    this.freshAt = this.clock.now();
    // The answer to a running read may be older than the news that made it stale.
    this.isStale &&= this.isReading;
    this.failures = 0;
    this.plan();
  }

  /** Reads as soon as anybody is looking. */
  stale(): void {
    this.isStale = true;
    this.failures = 0;
    this.plan();
  }

  /** Somebody has begun or ceased to look, and should not see anything old for long. */
  watch(): void {
    this.isStale ||= this.clock.now() - this.freshAt > MINUTE;
    this.plan();
  }

  plan(): void {
    this.cancel?.();
    if (this.isReading || !this.polled.isWanted()) return;
    const at = this.failures ? this.retryAt : this.isStale ? 0 : this.freshAt + this.polled.pause();
    if (at < Infinity) this.cancel = this.clock.after(Math.max(0, at - this.clock.now()), () => this.read());
  }

  private async read(): Promise<void> {
    this.isReading = true;
    this.isStale = false;
    try {
      await this.polled.read();
      this.freshAt = this.clock.now();
      this.failures = 0;
      this.polled.report(undefined);
    } catch (error) {
      const failure = asFailure(error);
      this.retryAt = this.clock.now() + backoff(++this.failures, failure);
      this.polled.report(failure);
    } finally {
      this.isReading = false;
      this.plan();
    }
  }
}
