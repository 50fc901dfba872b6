import { asFailure, SixtoError } from "./errors.ts";
import type { Headers, Line, Reply, Values } from "./line.ts";
import type { Clock } from "./platform.ts";
import { Shelf } from "./shelf.ts";
import type { Route } from "./types.ts";

export interface Session {
  playerId: string;
  token: string;
}

/** One session's way to the server and the storage. It never changes hands, so nothing goes out for another account. */
export class Link {
  readonly shelf: Shelf;
  readonly clock: Clock;
  isActive = true;
  /** The 401 that ended the session. It also answers a deletion or a sign-out that is about to be sent again. */
  private revocation?: SixtoError;

  constructor(readonly line: Line, readonly session: Session | undefined, private onRevoked: () => void) {
    const { name, clock } = line.platform;
    this.shelf = new Shelf(line.platform, `${name}:${session?.playerId ?? ""}:`);
    this.clock = clock;
  }

  get isClosed(): boolean {
    return this.shelf.isClosed;
  }

  /** Whether to poll and to hold sockets. */
  get isAwake(): boolean {
    return this.isActive && !this.isClosed && this.session !== undefined;
  }

  async send<R extends Route>(route: R, values: Values = {}, headers: Headers = {}): Promise<Reply<R>> {
    if (this.isClosed) {
      throw this.revocation ?? new SixtoError("unauthenticated", "The session or the client has ended.");
    }
    const Authorization = this.session && `Bearer ${this.session.token}`;
    try {
      return await this.line.send(route, values, { ...headers, Authorization });
    } catch (error) {
      // A 401 on this route may be about the ID token in its body.
      const isAboutSession = this.session && route !== "POST /v1/me/identities";
      const failure = asFailure(error);
      if (failure.code === "unauthenticated" && isAboutSession) {
        this.revocation = failure;
        this.onRevoked();
      }
      throw error;
    }
  }
}
