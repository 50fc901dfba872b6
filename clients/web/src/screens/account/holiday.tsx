import { useState } from "preact/hooks";
import { sixto } from "../../api/sixto.ts";
import type { Schemas } from "../../api/types.ts";
import { LobbyWatch, waitingMatches, whySeatIsLost } from "../../people/lobbies.tsx";
import { me, notePlayer } from "../../state/session.ts";
import { DAY_MS } from "../../state/time.ts";
import { day, duration, holidayEnd } from "../../text/format.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { Select } from "../../ui/forms.tsx";
import { Alert } from "../../ui/notices.tsx";
import { useTask } from "../../ui/task.ts";

const USUAL_DAYS = 7;

export function Holiday() {
  const task = useTask({ no_holiday_left: t("holiday.tooLong") });
  const [picked, setPicked] = useState(0);
  const [matches] = useState(waitingMatches);
  const { since = "", until = "", daysLeft, longest = 0 } = me().holiday ?? {};
  if (daysLeft === undefined) return null;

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

  const change = (call: () => Promise<Schemas["Player"]>) =>
    task.run(async () => {
      notePlayer(await call());
      setPicked(0);
    });
  const take = () => change(() => sixto.call("PUT /v1/me/holiday", { body: { days } }));
  const end = async () =>
    await confirm(wordsOf("holiday.confirmEnd")) && change(() => sixto.call("DELETE /v1/me/holiday"));

  return (
    <section class="card stack">
      <h2>{t("holiday.title")}</h2>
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
