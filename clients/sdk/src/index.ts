export { connect, type SessionState, type Sixto } from "./client.ts";
export { type ErrorCode, SixtoError } from "./errors.ts";
export type { Game, GameState } from "./game.ts";
export type { ListState } from "./list.ts";
export type { Move, MovesState, RefusedMove } from "./outbox.ts";
export { type Clock, type Fetch, memoryStorage, type Options, type Secrets, type Storage } from "./platform.ts";
export type { Device } from "./pushes.ts";
export type { Subscribable } from "./store.ts";
export type { Answer, GameList, GameView, Input, Problem, Route, Schemas } from "./types.ts";
