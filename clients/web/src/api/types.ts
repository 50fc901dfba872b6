// Short names for the contract's types that many files use.

import type { Schemas } from "sixto";

export type { GameView, Schemas } from "sixto";
export type Day = Schemas["Day"];
export type Dice = Partial<Record<string, number>>;
export type GroupView = Schemas["GroupView"];
export type ListedGame = Schemas["ListedGame"];
export type Mark = Schemas["Mark"];
export type Occupant = Schemas["Occupant"];
export type Option = Schemas["Option"];
export type PastTurn = Schemas["PastTurn"];
export type Result = Schemas["GameResult"];
export type ReviewedDecision = Schemas["ReviewedDecision"];
export type Row = Schemas["Row"];
export type Rules = Schemas["Rules"];
export type Score = Schemas["Score"];
export type Seat = Schemas["Seat"];
