// A game as it is being set up. Only what the player changes is sent: the rest is the server's default.

import type { GameView, GroupView, Schemas } from "../../api/types.ts";
import { isShort, NO_HURRY_SECONDS } from "../../state/games.ts";
import { Kept } from "../../state/kept.ts";
import { rulesOf, typedOf, type TypedRules } from "./house-rules.tsx";

export const MOST_OTHERS = 5;

export interface Plan extends Pick<Schemas["NewGame"], "pace" | "hints" | "turnSeconds"> {
  /** The ids of those to invite. */
  guests: string[];
  /** Seats for whoever has the link. Until the player counts them, one is suggested if nobody else is picked. */
  friends?: number;
  /** On this phone: by name, or as members of the group. */
  companions: string[];
  membersHere: string[];
  bots: string[];
  rules: TypedRules;
}

export const EMPTY_PLAN: Plan = { guests: [], companions: [], membersHere: [], bots: [], rules: {} };

const lastPlans = new Kept<Partial<Plan>>("last-plan");

type Sort = "people" | "bots" | "group";

/** The settings of the last set-up of this sort. A group has house rules of its own, and all others share the player's. */
export const lastPlan = (sort: Sort) => ({ ...lastPlans.get(sort), ...sort !== "group" && lastPlans.get("rules") });

export function rememberPlan(sort: Sort, { pace, hints, turnSeconds, bots, rules }: Plan): void {
  lastPlans.set(sort, { pace, hints, turnSeconds, ...sort === "bots" && { bots } });
  if (sort !== "group") lastPlans.set("rules", { rules });
}

export const planLike = (earlier: GameView): Partial<Plan> => ({
  companions: earlier.you.companions?.map((seat) => earlier.seats[seat]?.name ?? "") ?? [],
  bots: earlier.seats.flatMap(({ bot }) => bot ?? []),
  pace: earlier.pace,
  hints: earlier.hints,
  rules: typedOf(earlier.rules),
  // An invitation may be accepted hours later, and the clock starts then.
  turnSeconds: isShort(earlier) ? undefined : earlier.turnSeconds,
});

export function countsOf({ guests, friends, companions, membersHere, bots }: Plan) {
  const here = companions.length + membersHere.length;
  friends ??= guests.length + here === 0 && bots.length < MOST_OTHERS ? 1 : 0;
  return { friends, here, elsewhere: friends + guests.length, others: friends + guests.length + here + bots.length };
}

export function settingsOf(plan: Plan, groupId?: string): Schemas["NewGame"] {
  const { elsewhere, others, here } = countsOf(plan);
  const companions = [
    ...plan.companions.map((name) => ({ name })),
    ...plan.membersHere.map((memberId) => ({ memberId })),
  ];
  return {
    seats: others + 1,
    bots: plan.bots,
    groupId,
    invite: plan.guests.length > 0 ? plan.guests : undefined,
    companions: here > 0 ? companions : undefined,
    pace: plan.pace,
    hints: plan.hints,
    turnSeconds: elsewhere > 0 ? plan.turnSeconds : NO_HURRY_SECONDS,
    rules: rulesOf(plan.rules),
  };
}

/** The phone knows no groups, so it is told their house rules and their members' names. */
export function phoneSettingsOf(plan: Plan, group?: GroupView): Schemas["NewGame"] {
  const members = plan.membersHere.map((id) => group?.members.find((one) => one.id === id)?.name);
  const companions = [...plan.companions, ...members].map((name) => ({ name }));
  return { ...settingsOf(plan, group?.id), companions, rules: { ...group?.rules, ...rulesOf(plan.rules) } };
}
