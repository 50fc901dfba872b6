// What the latest answer says about the connection, the server and a ban. Every screen shows that.

import { signal } from "@preact/signals";
import type { Fetch } from "sixto";
import { SESSION_KEY, stored } from "../state/storage.ts";

export const trouble = signal<"offline" | "busy" | "maintenance" | "rate_limited">();
export const isBanned = signal(false);

export const watchedFetch: Fetch = async (url, init) => {
  // A game does without its socket.
  if (url.endsWith("/socket")) return fetch(url, init);
  const response = await fetch(url, init).catch((error) => {
    trouble.value = "offline";
    throw error;
  });
  const { status, headers } = response;
  const problem = status < 400 ? {} : await response.clone().json().catch(() => ({}));
  if (problem.code === "banned" && isOwn(init.headers.Authorization)) isBanned.value = true;
  const isFromSixto = status < 400 ? [202, 204, 304].includes(status) || isJson(headers) : problem.code;
  if (problem.code === "maintenance") trouble.value = "maintenance";
  // A limit for the day is a verdict. One for the minute passes while the library waits.
  else if (problem.code === "rate_limited") trouble.value = problem.retryAfter > 60 ? undefined : "rate_limited";
  else trouble.value = status >= 500 || !isFromSixto ? "busy" : undefined;
  return response;
};

/** A guest who waits on this phone makes calls too. */
const isOwn = (authorization?: string) =>
  authorization === `Bearer ${stored.get<{ token: string }>(SESSION_KEY)?.token}`;

const isJson = (headers: Headers) => headers.get("Content-Type")?.includes("json");
