// All the words of a game.

import { t as past } from "./text/past.js";
import { t as result } from "./text/result.js";
import { t as seat } from "./text/seat.js";
import { t as table } from "./text/table.js";
import { t as tutorial } from "./text/tutorial.js";

export const t = { ...table, ...seat, ...past, ...tutorial, ...result };
