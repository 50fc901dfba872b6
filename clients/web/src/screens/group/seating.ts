import type { GroupView, Schemas } from "../../api/types.ts";

const MOST_SEATS = 6;

/** A seat for each member who has an account, as far as a table allows. The host can start with fewer. */
export const usualSeats = ({ members }: GroupView) =>
  Math.min(Math.max(members.filter(({ hasAccount }) => hasAccount).length, 2), MOST_SEATS);

/** A lobby that the player may join, or waits in. */
export const isOpenToPlayer = ({ status, mayJoin, yourSeat }: Schemas["GroupGame"]) =>
  status === "lobby" && (mayJoin || yourSeat !== undefined);

const distance = ({ mayJoin, yourSeat }: Schemas["GroupGame"]) => mayJoin ? 0 : yourSeat === undefined ? 2 : 1;

/** Those to join, then the player's own, then the others'. */
export const inOrder = (games: Schemas["GroupGame"][]) =>
  games.toSorted((one, other) => distance(one) - distance(other));
