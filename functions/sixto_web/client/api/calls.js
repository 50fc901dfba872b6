// Every call that the client makes.

/** @import * as Api from "./types.js" */
import { request } from "./http.js";

/** @typedef {{ view: Api.GameView, etag: string }} TaggedView */

const part = encodeURIComponent;

/** @param {Parameters<typeof request>} call */
const bodyOf = async (...call) => (await request(...call)).body;

/** @type {(...call: Parameters<typeof request>) => Promise<TaggedView>} */
const viewOf = (...call) => request(...call).then(({ body, etag }) => ({ view: body, etag }));

/** @type {(name: string) => Promise<Api.Session>} */
export const createPlayer = (name) => bodyOf("POST", "/players", { body: { name }, open: true });

/** @type {(transferCode: string) => Promise<Api.Session>} */
export const signIn = (transferCode) => bodyOf("POST", "/sessions", { body: { transferCode }, open: true });

/** @type {() => Promise<void>} */
export const signOut = () => bodyOf("DELETE", "/sessions/current");

/** @type {() => Promise<Api.Player>} */
export const getMe = () => bodyOf("GET", "/me");

/** @type {(name: string) => Promise<Api.Player>} */
export const rename = (name) => bodyOf("PATCH", "/me", { body: { name } });

/** @type {() => Promise<void>} */
export const deleteMe = () => bodyOf("DELETE", "/me");

/** @type {() => Promise<Api.TransferCode>} */
export const createTransferCode = () => bodyOf("POST", "/me/transfer-codes");

/** @type {() => Promise<Api.Rulebook>} */
export const getRulebook = () => bodyOf("GET", "/rules", { open: true });

/** @type {() => Promise<Api.AppConfig>} */
export const getConfig = () => bodyOf("GET", "/config", { open: true });

/**
 * The `body` is missing if the list still has this ETag.
 * @type {(status: string, limit: number, from: { cursor?: string | undefined, etag?: string | undefined }) => Promise<{ body?: Api.GameList, etag: string }>}
 */
export const listGames = (status, limit, { cursor, etag }) =>
  request("GET", `/games?status=${status}&limit=${limit}${cursor ? `&cursor=${part(cursor)}` : ""}`, {
    headers: etag ? { "If-None-Match": etag } : {},
  });

/** @type {(settings: Api.NewGame, key: string) => Promise<TaggedView>} */
export const createGame = (settings, key) =>
  viewOf("POST", "/games", { body: settings, headers: { "Idempotency-Key": key } });

/** @type {(code: string) => Promise<Api.Invite>} */
export const getInvite = (code) => bodyOf("GET", `/invites/${part(code)}`);

/** @type {(code: string) => Promise<TaggedView>} */
export const joinGame = (code) => viewOf("POST", `/invites/${part(code)}/join`);

/** @type {(id: string) => Promise<void>} */
export const leaveGame = (id) => bodyOf("POST", `/games/${part(id)}/leave`);

/** @type {(id: string, action: "start" | "resign" | "resume" | "rematch") => Promise<TaggedView>} */
export const act = (id, action) => viewOf("POST", `/games/${part(id)}/${action}`);

/**
 * Nothing, if the game still has this ETag.
 * @type {(id: string, etag?: string) => Promise<TaggedView | undefined>}
 */
export const getGame = async (id, etag) => {
  const answer = await viewOf("GET", `/games/${part(id)}`, {
    headers: etag ? { "If-None-Match": etag } : {},
  });
  return answer.view && answer;
};

/** @type {(id: string, turn: number, roll: number, colors: Api.Color[]) => Promise<TaggedView>} */
export const sendMarks = (id, turn, roll, colors) =>
  viewOf("PUT", `/games/${part(id)}/turns/${turn}/marks`, { body: { roll, colors } });

/** @type {(id: string, turn: number) => Promise<TaggedView>} */
export const reroll = (id, turn) => viewOf("POST", `/games/${part(id)}/turns/${turn}/reroll`);

/** @type {(id: string) => Promise<Api.Hint>} */
export const getHint = (id) => bodyOf("GET", `/games/${part(id)}/hint`);

/** @type {(id: string, after: number) => Promise<Api.History>} */
export const getHistory = (id, after) => bodyOf("GET", `/games/${part(id)}/turns?after=${after}`);
