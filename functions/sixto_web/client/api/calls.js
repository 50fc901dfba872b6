// Every call that the client makes, except those of groups/calls.js.

/** @import * as Api from "./types.js" */
import { request } from "./http.js";

/** @typedef {{ view: Api.GameView, etag: string }} TaggedView */

const part = encodeURIComponent;

/**
 * In every call, `seat` is a companion's, and `after` the last complete turn that this phone holds.
 * @param {Record<string, string | number | undefined>} values
 */
export function query(values) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return given.map(([name, value], at) => `${at === 0 ? "?" : "&"}${name}=${part(value ?? "")}`).join("");
}

/**
 * The answer has no `body` if it would still have this ETag.
 * @param {string | undefined} etag
 */
export const unless = (etag) => ({ headers: etag ? { "If-None-Match": etag } : {} });

/** @param {Parameters<typeof request>} call */
export const bodyOf = async (...call) => (await request(...call)).body;

/** @type {(...call: Parameters<typeof request>) => Promise<TaggedView>} */
const viewOf = (...call) => request(...call).then(({ body, etag }) => ({ view: body, etag }));

/** @type {(name: string) => Promise<Api.Session>} */
export const createPlayer = (name) => bodyOf("POST", "/players", { body: { name }, open: true });

/** @type {(proof: Api.SignIn) => Promise<Api.Session>} */
export const signIn = (proof) => bodyOf("POST", "/sessions", { body: proof, open: true });

/** @type {() => Promise<void>} */
export const setCookie = () => bodyOf("PUT", "/sessions/current/cookie");

/** @type {() => Promise<void>} */
export const signOutOthers = () => bodyOf("DELETE", "/sessions/others");

/** @type {() => Promise<void>} */
export const signOut = () => bodyOf("DELETE", "/sessions/current");

/** @type {() => Promise<Api.Player>} */
export const getMe = () => bodyOf("GET", "/me");

/** @type {(name: string) => Promise<Api.Player>} */
export const rename = (name) => bodyOf("PATCH", "/me", { body: { name } });

/** @type {() => Promise<void>} */
export const deleteMe = () => bodyOf("DELETE", "/me");

/** @type {(cursor?: string) => Promise<Api.Export>} */
export const getExport = (cursor) => bodyOf("GET", `/me/export${query({ cursor })}`, { quiet: true });

/** @type {(id: string) => Promise<void>} */
export const unlinkIdentity = (id) => bodyOf("DELETE", `/me/identities/${part(id)}`);

/** @type {() => Promise<Api.TransferCode>} */
export const createTransferCode = () => bodyOf("POST", "/me/transfer-codes");

/** @type {() => Promise<void>} */
export const withdrawTransferCodes = () => bodyOf("DELETE", "/me/transfer-codes");

/** @type {() => Promise<Api.RecoveryKey>} */
export const createRecoveryKey = () => bodyOf("POST", "/me/recovery-key");

/** @type {(days: number) => Promise<Api.Player>} */
export const takeHoliday = (days) => bodyOf("PUT", "/me/holiday", { body: { days } });

/** @type {() => Promise<Api.Player>} */
export const endHoliday = () => bodyOf("DELETE", "/me/holiday");

/** @type {(id: string, device: Api.NewDevice) => Promise<void>} */
export const registerDevice = (id, device) => bodyOf("PUT", `/me/devices/${part(id)}`, { body: device });

/** @type {(id: string) => Promise<Api.DeviceChoices>} */
export const getDevice = (id) => bodyOf("GET", `/me/devices/${part(id)}`);

/** @type {(id: string) => Promise<void>} */
export const removeDevice = (id) => bodyOf("DELETE", `/me/devices/${part(id)}`);

/** @type {() => Promise<Api.Rulebook>} */
export const getRulebook = () => bodyOf("GET", "/rules", { open: true });

/** @type {() => Promise<Api.AppConfig>} */
export const getConfig = () => bodyOf("GET", "/config", { open: true });

/** @type {(status: string, limit: number, from: { cursor?: string | undefined, etag?: string | undefined }) => Promise<{ body?: Api.GameList, etag: string }>} */
export const listGames = (status, limit, { cursor, etag }) =>
  request("GET", `/games${query({ status, limit, cursor })}`, unless(etag));

/** @type {(settings: Api.NewGame, key: string) => Promise<TaggedView>} */
export const createGame = (settings, key) =>
  viewOf("POST", "/games", { body: settings, headers: { "Idempotency-Key": key } });

/** @type {(code: string) => Promise<Api.Invite>} */
export const getInvite = (code) => bodyOf("GET", `/invites/${part(code)}`);

/** @type {(code: string) => Promise<TaggedView>} */
export const joinGame = (code) => viewOf("POST", `/invites/${part(code)}/join`);

/** @type {(id: string) => Promise<void>} */
export const leaveGame = (id) => bodyOf("POST", `/games/${part(id)}/leave`);

/** @type {(id: string, action: "accept" | "start" | "fill" | "resign" | "resume" | "rematch", after?: number, seat?: number) => Promise<TaggedView>} */
export const act = (id, action, after, seat) => viewOf("POST", `/games/${part(id)}/${action}${query({ after, seat })}`);

/** @type {(id: string, after: number) => Promise<TaggedView>} */
export const resignParty = (id, after) => viewOf("POST", `/games/${part(id)}/resign${query({ after, party: "true" })}`);

/**
 * Nothing, if the game still has this ETag.
 * @type {(id: string, after: number, etag?: string, seat?: number) => Promise<TaggedView | undefined>}
 */
export const getGame = async (id, after, etag, seat) => {
  const answer = await viewOf("GET", `/games/${part(id)}${query({ after, seat })}`, unless(etag));
  return answer.view && answer;
};

/** @type {(id: string) => Promise<Api.SocketAddress>} */
export const getSocketAddress = (id) => bodyOf("POST", `/games/${part(id)}/socket`, { quiet: true });

/** @type {(id: string, move: { turn: number, roll: number, colors: Api.Color[], seat?: number | undefined }, after: number) => Promise<TaggedView>} */
export const sendMarks = (id, { turn, roll, colors, seat }, after) =>
  viewOf("PUT", `/games/${part(id)}/turns/${turn}/marks${query({ after, seat })}`, { body: { roll, colors } });

/** @type {(id: string, move: { turn: number, seat?: number | undefined }, after: number) => Promise<TaggedView>} */
export const reroll = (id, { turn, seat }, after) =>
  viewOf("POST", `/games/${part(id)}/turns/${turn}/reroll${query({ after, seat })}`);

/** @type {(id: string, seat?: number) => Promise<Api.Hint>} */
export const getHint = (id, seat) => bodyOf("GET", `/games/${part(id)}/hint${query({ seat })}`);

/** @type {(id: string) => Promise<void>} */
export const declineInvitation = (id) => bodyOf("POST", `/games/${part(id)}/decline`);

/** @type {(id: string, playerId: string) => Promise<TaggedView>} */
export const removePlayer = (id, playerId) => viewOf("DELETE", `/games/${part(id)}/players/${part(playerId)}`);

/** @type {(wish: Api.NewMatch, key: string) => Promise<TaggedView>} */
export const findMatch = (wish, key) => viewOf("POST", "/matches", { body: wish, headers: { "Idempotency-Key": key } });

/** @type {() => Promise<Api.WaitingMatches>} */
export const listMatches = () => bodyOf("GET", "/matches");

/** @type {(cursor?: string) => Promise<Api.OpponentList>} */
export const listOpponents = (cursor) => bodyOf("GET", `/me/opponents${query({ cursor })}`);

/** @type {() => Promise<Api.BlockList>} */
export const listBlocks = () => bodyOf("GET", "/me/blocks");

/** @type {(playerId: string) => Promise<void>} */
export const block = (playerId) => bodyOf("PUT", `/me/blocks/${part(playerId)}`);

/** @type {(playerId: string) => Promise<void>} */
export const unblock = (playerId) => bodyOf("DELETE", `/me/blocks/${part(playerId)}`);

/** @type {(report: Api.NewReport) => Promise<void>} */
export const sendReport = (report) => bodyOf("POST", "/reports", { body: report });

/** @type {(date: string) => Promise<TaggedView>} */
export const beginDaily = (date) => viewOf("POST", `/daily/${part(date)}`);

/** @type {(date: string) => Promise<Api.Day>} */
export const getDay = (date) => bodyOf("GET", `/daily/${part(date)}`);

/** @type {(playerId: string) => Promise<Api.Profile>} */
export const getProfile = (playerId) => bodyOf("GET", `/players/${part(playerId)}`);

/** @type {() => Promise<Api.Leaderboard>} */
export const getLeaderboard = () => bodyOf("GET", "/leaderboard");

/** @type {(listed: boolean) => Promise<Api.Player>} */
export const setListed = (listed) => bodyOf("PATCH", "/me", { body: { listed } });

/** @type {(id: string, seat?: number) => Promise<Api.Review>} */
export const getReview = (id, seat) => bodyOf("GET", `/games/${part(id)}/review${query({ seat })}`);

/** @type {(id: string, reaction: Api.NewReaction, after: number, seat?: number) => Promise<TaggedView>} */
export const react = (id, reaction, after, seat) =>
  viewOf("PUT", `/games/${part(id)}/reaction${query({ after, seat })}`, { body: reaction });

/** @type {(id: string) => Promise<Api.WatchLink>} */
export const shareGame = (id) => bodyOf("PUT", `/games/${part(id)}/link`);

/** @type {(id: string) => Promise<void>} */
export const stopSharing = (id) => bodyOf("DELETE", `/games/${part(id)}/link`);

/** @type {(code: string, from: { after: number, etag: string }) => Promise<{ body?: Api.WatchedGame, etag: string }>} */
export const watchGame = (code, { after, etag }) =>
  request("GET", `/watch/${part(code)}${query({ after })}`, { ...unless(etag), open: true });
