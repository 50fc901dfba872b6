// The contract's types, by route.

import type { components, paths } from "./generated/contract.ts";

export type Schemas = components["schemas"];
export type GameView = Schemas["GameView"];
export type GameList = Schemas["GameList"];
export type Problem = Schemas["Problem"];

type Method = "get" | "put" | "post" | "patch" | "delete";

/** A method and a path of the contract, such as `"POST /v1/games/{gameId}/resign"`. */
export type Route = {
  [P in keyof paths]: { [M in Method]: paths[P][M] extends object ? `${Uppercase<M>} ${P}` : never }[Method];
}[keyof paths];

type Operation<R> = R extends `${infer M} ${infer P extends keyof paths}` ? paths[P][Lowercase<M> & Method] : never;
type Json<T> = T extends { content: { "application/json": infer Body } } ? Body : undefined;
type Fields<T> = [NonNullable<T>] extends [never] ? unknown : NonNullable<T>;
type Body<O> = O extends { requestBody: infer B } ? { body: Json<B> }
  : O extends { requestBody?: infer B } ? ([NonNullable<B>] extends [never] ? unknown : { body?: Json<NonNullable<B>> })
  : never;

/** A route's path and query parameters by their names, and its `body`. */
export type Input<R extends Route> = Operation<R> extends { parameters: { path?: infer Path; query?: infer Query } }
  ? Fields<Path> & Fields<Query> & Body<Operation<R>>
  : never;

/** The input can be left out where the route needs none. */
export type InputArgument<R extends Route, More = unknown> = Record<never, never> extends Input<R>
  ? [input?: Input<R> & More]
  : [input: Input<R> & More];

export type Answer<R extends Route> = Operation<R> extends { responses: infer All }
  ? Json<All[keyof All & (200 | 201 | 202 | 204)]>
  : never;
