// Answers the library's calls as the server does: it loads a game, has the rules apply one action, and saves it.
// All tabs share one lock for that. The answer comes only after the save, or else is `storage_failed`.

import { type Fetch, PHONE, type Problem } from "sixto";
import { playerId, sixto } from "../api/sixto.ts";
import { enteredName, me } from "../state/session.ts";
import { askEngine, startEngine } from "./engine.ts";
import { dropOldest, loadGame, readPhoneGames, removeGame, type Saved, saveGames } from "./store.ts";

const MOST_UNFINISHED = 100;

interface Answer {
  status: number;
  body: object;
}

interface Call {
  path: string[];
  query: Record<string, string>;
  body?: object;
}

export const ownName = () => playerId.value ? me().name : enteredName.value;

const hex = (bytes: Uint8Array) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
const random = (length: number) => hex(crypto.getRandomValues(new Uint8Array(length)));

const refusal = (status: number, code: string, detail: string): Answer => ({
  status,
  body: { status, code, detail, title: code } satisfies Problem,
});

export const answerOnPhone: Fetch = async (url, { headers, body }) => {
  const { pathname, searchParams } = new URL(url);
  const [id, ...path] = pathname.split("/").slice("/v1/games".split("/").length);
  const call = { path, query: Object.fromEntries(searchParams), body: body && JSON.parse(body) };
  // Outside the lock, so that another tab need not wait for this one's start.
  if (path[0] !== "leave") await startEngine();
  const work = () => id ? aboutGame(id, call) : setUp(PHONE + headers["Idempotency-Key"], call);
  const answer = await navigator.locks.request("sixto-phone-games", work).catch((error) => {
    if (error instanceof DOMException) return refusal(409, "storage_failed", error.message);
    throw error;
  });
  return Response.json(answer.body, { status: answer.status });
};

async function setUp(id: string, call: Call): Promise<Answer> {
  if (await loadGame(id)) return aboutGame(id, { path: [], query: {} });
  return await makeRoom() ?? await apply({ ...call, newId: id, name: ownName() });
}

async function aboutGame(id: string, call: Call): Promise<Answer> {
  if (call.path[0] === "leave") return removeGame(id).then(() => ({ status: 200, body: {} }));
  const saved = await loadGame(id);
  if (!saved) return refusal(404, "not_found", "This phone has no such game.");
  if (call.path[0] !== "rematch") return apply({ ...call, saved });
  if (saved.rematchId && await loadGame(saved.rematchId)) return aboutGame(saved.rematchId, { path: [], query: {} });
  return await makeRoom() ?? await apply({ ...call, saved, newId: PHONE + random(12) });
}

async function makeRoom(): Promise<Answer | undefined> {
  navigator.storage.persist?.().catch(() => {});
  const all = await readPhoneGames();
  await dropOldest(all);
  if (all.filter(({ endedAt }) => !endedAt).length < MOST_UNFINISHED) return;
  return refusal(409, "too_many_games", `This phone has ${MOST_UNFINISHED} unfinished games.`);
}

async function apply(request: Call & { saved?: Saved; newId?: string; name?: string }): Promise<Answer> {
  const asked = { ...request, now: sixto.now() / 1000, seed: random(32) };
  const { save, ...answer } = JSON.parse(await askEngine(JSON.stringify(asked))) as Answer & { save: Saved[] };
  if (save.length > 0) await saveGames(save);
  return answer;
}
