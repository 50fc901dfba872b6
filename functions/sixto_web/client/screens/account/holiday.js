import { endHoliday, takeHoliday } from "../../api/calls.js";
import { serverNow } from "../../api/http.js";
import { checkMatches, lostMatch, waitingMatches } from "../../people/waiting-matches.js";
import { notePlayer, session } from "../../state/session.js";
import { observed } from "../../state/storage.js";
import { day, duration, holidayEnd } from "../../text/format.js";
import { h } from "../../ui/dom.js";
import { alert, button, confirm, select } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { t } from "./text.js";

const DAY_MS = 86_400_000;
const USUAL_DAYS = 7;

/** @param {AbortSignal} left */
export function holiday(left) {
  const task = new Task({ no_holiday_left: t.holiday.tooLong });
  const picked = observed({ days: 0 });

  /** @param {() => ReturnType<typeof endHoliday>} call */
  const change = (call) =>
    task.run(async () => {
      notePlayer(await call());
      picked.days = 0;
      checkMatches(waitingMatches(), left);
    });
  const end = async () => (await confirm(t.holiday.confirmEnd)) && change(endHoliday);

  return () => {
    const { since = "", until = "", daysLeft, longest = 0 } = session()?.player.holiday ?? {};
    if (daysLeft === undefined) return false;
    const lastDay = holidayEnd(until);
    const start = lastDay ? Date.parse(since) : serverNow();
    const booked = lastDay ? Math.ceil((Date.parse(until) - start) / DAY_MS) : 0;
    const endAfter = (/** @type {number} */ days) => start + days * DAY_MS;
    const lengths = Array.from({ length: longest }, (_, index) => index + 1).filter(
      (days) => endAfter(days) > serverNow(),
    );
    const days = lengths.includes(picked.days) ? picked.days : booked || Math.min(USUAL_DAYS, longest);
    const options = lengths.map(
      (days) => /** @type {const} */ ([`${days}`, t.holiday.option(duration(days * 86_400), day(endAfter(days)))]),
    );
    return h(
      "section.card.stack",
      {},
      h("h2", {}, t.holiday.title),
      h("p", { role: "status", class: [lastDay && "notice"] }, lastDay ? t.youAreOnHoliday(lastDay) : t.holiday.detail),
      lastDay && lostMatch.why === "holiday" && h("p", { role: "alert" }, t.match.out.holiday),
      options.length > 0 && select(t.holiday.length, options, `${days}`, (value) => (picked.days = Number(value))),
      h("p.muted", {}, t.holiday.daysLeft(daysLeft)),
      alert(task.failure),
      options.length > 0 &&
        button(lastDay ? t.holiday.change : t.holiday.take, {
          off: task.isBusy || days === booked,
          onclick: () => change(() => takeHoliday(days)),
        }),
      lastDay && button(t.holiday.confirmEnd.yes, { kind: "quiet", off: task.isBusy, onclick: end }),
    );
  };
}
