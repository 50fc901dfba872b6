// One request to the server, with no second try.

import { errorOf, SixtoError } from "./errors.ts";
import type { Fetch, Platform } from "./platform.ts";
import { Shelf } from "./shelf.ts";
import type { Answer, Problem, Route } from "./types.ts";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

const TIMEOUT = 15 * SECOND;

export type Values = Record<string, unknown>;
export type Headers = Record<string, string | undefined>;

export interface Reply<R extends Route> {
  /** Missing after a 304. */
  body: Answer<R> | undefined;
  etag: string | undefined;
}

interface Exchanged {
  status: number;
  etag?: string;
  json?: Values;
}

declare const AbortController: new () => { signal: never; abort(): void };

/** How long to wait after that many failures in a row. The jitter keeps phones from coming back all at once. */
export function backoff(failures: number, error?: SixtoError): number {
  const own = Math.min(SECOND * 2 ** (failures - 1), MINUTE) * (0.75 + Math.random() / 4);
  return Math.max(own, (error?.problem?.retryAfter ?? 0) * SECOND);
}

function address(path: string, values: Values): string {
  const given = Object.entries(values).filter(([name, value]) => name !== "body" && value != null);
  const query = [];
  for (const [name, value] of given) {
    const text = encodeURIComponent(String(value));
    if (!path.includes(`{${name}}`)) query.push(`${name}=${text}`);
    // These would name another route.
    else if (!/^\.{0,2}$/.test(text)) path = path.replace(`{${name}}`, text);
  }
  if (path.includes("{")) throw new SixtoError("invalid_request", `A parameter of ${path} is missing.`);
  return query.length ? `${path}?${query.join("&")}` : path;
}

export class Line {
  private skew = 0;
  private shelf: Shelf;

  constructor(readonly platform: Platform) {
    this.shelf = new Shelf(platform, `${platform.name}:`);
  }

  /** So that a countdown is right at a launch with no connection. */
  async recallTime(): Promise<void> {
    this.skew = await this.shelf.get<number>("skew") ?? 0;
  }

  /** The server's time. Deadlines are by that, and a phone's clock may be wrong. */
  now(): number {
    return this.platform.clock.now() + this.skew;
  }

  async send<R extends Route>(route: R, values: Values, headers: Headers): Promise<Reply<R>> {
    const [method = "", path = ""] = route.split(" ");
    const url = this.platform.url + address(path, values);
    const body = values.body === undefined ? undefined : JSON.stringify(values.body);
    const all = Object.entries({ ...headers, "Content-Type": body && "application/json" });
    const sent = Object.fromEntries(all.filter(([, value]) => value)) as Record<string, string>;

    const { status, etag, json } = await new Promise<Exchanged>((resolve, reject) => {
      const request = new AbortController();
      const fail = (why: unknown) => reject(new SixtoError("offline", `${route} got no answer: ${why}`));
      const cancel = this.platform.clock.after(TIMEOUT, () => {
        fail("it took too long");
        request.abort();
      });
      this.exchange(url, { method, headers: sent, body, cache: "no-store", signal: request.signal })
        .then(resolve, fail).finally(cancel);
    });
    if ([202, 204, 304].includes(status) || (status < 300 && json)) return { body: json as Answer<R>, etag };
    // Without a code it is not the API that speaks, but the gateway or a hotel's login page.
    if (typeof json?.code !== "string" || json.status !== status) {
      throw new SixtoError("offline", `${route} got status ${status}, but not from Sixto.`);
    }
    throw errorOf(json as Problem);
  }

  /** The header is whole seconds, and as late as the connection is slow. */
  private noteSkew(seen: number): void {
    const skew = Math.abs(seen) <= 5 * SECOND ? 0 : seen;
    if (Math.abs(skew - this.skew) > SECOND) this.shelf.note("skew", this.skew = skew);
  }

  private async exchange(url: string, init: Parameters<Fetch>[1]): Promise<Exchanged> {
    // A browser's own `fetch` refuses to be called as a method.
    const { fetch, clock } = this.platform;
    const response = await fetch(url, init);
    const text = await response.text();
    const json = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : undefined;
    if (json || response.status === 304) this.noteSkew(Date.parse(response.headers.get("Date") ?? "") - clock.now());
    return {
      status: response.status,
      etag: response.headers.get("ETag") ?? undefined,
      json,
    };
  }
}
