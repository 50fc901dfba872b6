// Telling people of one name apart.

import type { Schemas } from "../api/types.ts";
import type { Person } from "../state/people.ts";
import { moment } from "../text/format.ts";
import { language, t } from "../text/language.ts";

export const hasNamesake = ({ id, name }: Person, people: Person[]) =>
  people.some((other) => other.id !== id && other.name.localeCompare(name, language, { sensitivity: "base" }) === 0);

export const lastPlayed = ({ lastPlayedAt }: Schemas["Opponent"]) =>
  t("people.lastPlayed", { time: moment(Date.parse(lastPlayedAt)) });
