import { useLayoutEffect, useState } from "preact/hooks";
import { sixto } from "../api/sixto.ts";
import type { Schemas } from "../api/types.ts";
import { LobbyWatch, waitingMatches, whySeatIsLost } from "../people/lobbies.tsx";
import { me, notePlayer, usePlayer } from "../state/session.ts";
import { DAY_MS } from "../state/time.ts";
import { day, duration, holidayEnd } from "../text/format.ts";
import { t, wordsOf } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { confirm } from "../ui/confirm.tsx";
import { Select } from "../ui/forms.tsx";
import { Alert } from "../ui/notices.tsx";
import { Loading, Page } from "../ui/page.tsx";
import { useTask } from "../ui/task.ts";

const USUAL_DAYS = 7;

export function Holiday() {
  const { error } = usePlayer();
  const { holiday } = me();
  return <Page title={t("holiday.title")}>{holiday ? <Booking {...holiday} /> : <Loading error={error} />}</Page>;
}

function Booking({ since = "", until = "", daysLeft, longest }: Schemas["Holiday"]) {
  const task = useTask({ no_holiday_left: t("holiday.tooLong") });
  const [picked, setPicked] = useState(0);
  const [matches] = useState(waitingMatches);
  // A change whose answer was lost has worked after all.
  useLayoutEffect(() => task.forget(), [until]);

  const lastDay = holidayEnd(until);
  const start = lastDay ? Date.parse(since) : sixto.now();
  const booked = lastDay ? Math.ceil((Date.parse(until) - start) / DAY_MS) : 0;
  const endAfter = (days: number) => start + days * DAY_MS;
  const lengths = Array.from({ length: longest }, (_, index) => index + 1).filter((days) =>
    endAfter(days) > sixto.now()
  );
  const days = lengths.includes(picked) ? picked : booked || Math.min(USUAL_DAYS, longest);
  const options = lengths.map((days) =>
    [days, t("holiday.option", { days: duration(days * 86_400), end: day(endAfter(days)) })] as const
  );

  const take = () =>
    task.run(async () => {
      if (await isStillWanted(days, until)) notePlayer(await sixto.call("PUT /v1/me/holiday", { body: { days } }));
      setPicked(0);
    });
  const end = async () =>
    await confirm(wordsOf("holiday.confirmEnd")) && task.run(async () => {
      notePlayer(await sixto.call("DELETE /v1/me/holiday"));
      setPicked(0);
    });

  return (
    <section class="card stack">
      <p role="status" class={lastDay && "notice"}>
        {lastDay ? t("youAreOnHoliday", { day: lastDay }) : t("holiday.detail")}
      </p>
      {lastDay && <LobbyWatch ids={waitingMatches()} />}
      {lastDay && matches.some(whySeatIsLost) && <p role="alert">{t("match.out.holiday")}</p>}
      {options.length > 0 && (
        <Select
          label={t("holiday.length")}
          options={options}
          value={days}
          onPick={(value) => setPicked(Number(value))}
        />
      )}
      <p class="muted">{t("holiday.daysLeft", { days: daysLeft })}</p>
      <Alert text={task.failure} />
      {options.length > 0 && (
        <Button off={task.isBusy || days === booked} onClick={take}>
          {t(lastDay ? "holiday.change" : "holiday.take")}
        </Button>
      )}
      {lastDay && <Button kind="quiet" off={task.isBusy} onClick={end}>{t("holiday.confirmEnd.yes")}</Button>}
    </section>
  );
}

/** Another phone may have begun or changed a holiday, from whose start the days would then count. */
async function isStillWanted(days: number, shownUntil: string): Promise<boolean> {
  const { since = "", until = "" } = notePlayer(await sixto.call("GET /v1/me")).holiday ?? {};
  if (!until) return !holidayEnd(shownUntil);
  if (until === shownUntil) return true;
  const end = Date.parse(since) + days * DAY_MS;
  if (end <= sixto.now() || end === Date.parse(until)) return false;
  return await confirm(wordsOf("holiday.confirmChange", { day: day(until), end: day(end) }));
}
