// What a player should know of themselves before they sit down with others.

import { isShort } from "../state/games.ts";
import { me } from "../state/session.ts";
import { holidayEnd, isolated } from "../text/format.ts";
import { t } from "../text/language.ts";

/** The player's name, if strangers do not see it. */
export function hiddenName(): string | undefined {
  const { name, publicName } = me();
  return publicName && publicName !== name ? name : undefined;
}

export const PublicNameNote = () =>
  hiddenName() && <p class="muted">{t("people.shownAs", { name: isolated(me().publicName ?? "") })}</p>;

/** For a player on holiday, if the game's clock would run on. */
export function HolidayWarning({ of }: { of: { turnSeconds: number } }) {
  const day = isShort(of) && holidayEnd(me().holiday?.until);
  return day && <p class="notice">{t("youAreOnHoliday", { day })}. {t("people.clockRunsOn")}</p>;
}

export function HolidayLink() {
  const day = holidayEnd(me().holiday?.until);
  return day && <a class="notice" href="#/holiday">{t("youAreOnHoliday", { day })}</a>;
}
