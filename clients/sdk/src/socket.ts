import { asFailure, type SixtoError } from "./errors.ts";
import { backoff, MINUTE } from "./line.ts";
import type { Link } from "./link.ts";
import type { Socket } from "./platform.ts";

// AWS closes a socket after ten idle minutes.
const PING_EVERY = 5 * MINUTE;

interface Hearing {
  /** The game has this version now. */
  version(version: number): void;
  /** The socket opened or closed, so a change may have been missed. */
  openedOrClosed(): void;
}

/** Holds a socket on one game for as long as it is wanted. */
export class GameSocket {
  isOpen = false;
  private attempt?: { socket?: Socket; cancel?: () => void };
  private failures = 0;
  private isRefused = false;

  constructor(private link: Link, private gameId: string, private hearing: Hearing) {}

  want(isWanted: boolean): void {
    if (!isWanted) this.end();
    else if (!this.attempt && !this.isRefused) this.open();
  }

  private end(): void {
    const { attempt } = this;
    this.attempt = undefined;
    this.isOpen = false;
    attempt?.cancel?.();
    attempt?.socket?.close();
  }

  private async open(): Promise<void> {
    const { clock, WebSocket } = this.link.line.platform;
    if (!WebSocket) return;
    const attempt: GameSocket["attempt"] = this.attempt = {};
    const isCurrent = () => this.attempt === attempt;
    const retry = (error?: SixtoError) => {
      if (!isCurrent()) return;
      const wasOpen = this.isOpen;
      this.end();
      this.isRefused = error?.isPassing === false;
      if (!this.isRefused) this.attempt = { cancel: clock.after(backoff(++this.failures, error), () => this.open()) };
      if (wasOpen) this.hearing.openedOrClosed();
    };

    let url;
    try {
      url = (await this.link.send("POST /v1/games/{gameId}/socket", { gameId: this.gameId })).body!.url;
    } catch (error) {
      return retry(asFailure(error));
    }
    if (!isCurrent()) return;
    let socket: Socket;
    try {
      socket = attempt.socket = new WebSocket(url);
    } catch {
      // A browser throws where its page may not open this address.
      return retry();
    }
    const pingLater = () => {
      attempt.cancel = clock.after(PING_EVERY, () => {
        socket.send("ping");
        pingLater();
      });
    };
    socket.addEventListener("open", () => {
      if (!isCurrent()) return;
      this.isOpen = true;
      pingLater();
      this.hearing.openedOrClosed();
    });
    socket.addEventListener("message", (event) => {
      if (!isCurrent()) return;
      // Not on opening: a socket that is closed again at once must back off too.
      this.failures = 0;
      this.hearing.version(JSON.parse((event as { data: string }).data).version ?? 0);
    });
    socket.addEventListener("error", () => retry());
    socket.addEventListener("close", () => retry());
  }
}
