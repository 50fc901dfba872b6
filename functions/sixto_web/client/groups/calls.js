// Every call about groups. One that creates something is safe to send again.

/** @import * as Api from "../api/types.js" */
import { bodyOf, query, unless } from "../api/calls.js";
import { request } from "../api/http.js";
import { withKey } from "../state/retries.js";

const part = encodeURIComponent;

/** @type {(id: string, rest?: string) => string} */
const at = (id, rest = "") => `/groups/${part(id)}${rest}`;

/** As long as the server remembers a key. */
const MONTH_MS = 30 * 86_400_000;

/** @type {(path: string, body: object, recentMs?: number) => Promise<any>} */
const create = (path, body, recentMs) =>
  withKey(path, body, (key) => bodyOf("POST", path, { body, headers: { "Idempotency-Key": key } }), recentMs);

/** @type {() => Promise<Api.GroupList>} */
export const listGroups = () => bodyOf("GET", "/groups");

/** @type {(name: string) => Promise<Api.GroupView>} */
export const foundGroup = (name) => create("/groups", { name });

/** @type {(id: string, etag?: string, query?: string) => Promise<{ body?: Api.GroupView, etag: string }>} */
export const getGroup = (id, etag, query = "") => request("GET", at(id, query), unless(etag));

/** @type {(id: string, season: number) => Promise<Api.GroupView>} */
export const getSeason = (id, season) => bodyOf("GET", at(id, `?season=${season}`));

/** @type {(id: string, changes: Api.GroupChanges) => Promise<Api.GroupView>} */
export const changeGroup = (id, changes) => bodyOf("PATCH", at(id), { body: changes });

/** @type {(id: string) => Promise<void>} */
export const deleteGroup = (id) => bodyOf("DELETE", at(id));

/** @type {(id: string) => Promise<Api.GroupView>} */
export const renewLink = (id) => bodyOf("POST", at(id, "/invite-code"));

/** @type {(id: string, number: number) => Promise<Api.GroupView>} */
export const startSeason = (id, number) => bodyOf("PUT", at(id, "/season"), { body: { number } });

/** @type {(code: string) => Promise<Api.GroupInvite>} */
export const getGroupInvite = (code) => bodyOf("GET", `/group-invites/${part(code)}`);

/** @type {(code: string) => Promise<Api.GroupView>} */
export const joinGroup = (code) => bodyOf("POST", `/group-invites/${part(code)}/join`);

/** @type {(id: string, name: string) => Promise<Api.GroupMember>} */
export const addMember = (id, name) => create(at(id, "/members"), { name });

/** @type {(id: string, memberId: string) => Promise<void>} */
export const removeMember = (id, memberId) => bodyOf("DELETE", at(id, `/members/${part(memberId)}`));

/** @type {(id: string, limit: number, cursor?: string) => Promise<Api.GroupResults>} */
export const listResults = (id, limit, cursor) => bodyOf("GET", at(id, `/results${query({ limit, cursor })}`));

/** @type {(id: string, game: Api.PaperGame) => Promise<Api.GroupResult>} */
export const enterResult = (id, game) => create(at(id, "/results"), game, MONTH_MS);

/** @type {(id: string, resultId: string) => Promise<void>} */
export const deleteResult = (id, resultId) => bodyOf("DELETE", at(id, `/results/${part(resultId)}`));

/** @type {(id: string, date: string) => Promise<Api.GroupDay>} */
export const getGroupDay = (id, date) => bodyOf("GET", at(id, `/daily/${part(date)}`));

/** @type {(id: string, round: Api.NewRound) => Promise<Api.Round>} */
export const dealRound = (id, round) => create(at(id, "/rounds"), round);

/** @type {(id: string, gameId: string, from: { after: number, etag: string }) => Promise<{ body?: Api.WatchedGame, etag: string }>} */
export const watchGroupGame = (id, gameId, { after, etag }) =>
  request("GET", at(id, `/games/${part(gameId)}${query({ after })}`), unless(etag));
