// How a daily game went, beside everybody else's.

import type { Day, Result } from "../api/types.ts";
import { Failures } from "../game/notices.tsx";
import type { Sitting } from "../game/sitting.ts";
import { points } from "../text/format.ts";
import { language, t, wordFor } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { Loading } from "../ui/page.tsx";
import { copying, share } from "../ui/share.tsx";
import { Streak } from "./card.tsx";
import { Chart } from "./chart.tsx";
import { dateInWords, today } from "./dates.ts";

export function DailyResult(
  { date, day: held, result, sitting }: { date: string; day?: Day; result: Result; sitting: Sitting },
) {
  const day = held && !["not_begun", "playing"].includes(held.progress) ? held : undefined;
  const whyUnfinished = wordFor("daily.unfinishedBecause", result.reason);
  const { counted } = sitting.playback;
  const total = points(Math.round((result.ranking[0]?.total ?? 0) * counted));
  return (
    <>
      <section class="felt hero daily-hero">
        <h2 class="verdict" aria-live="polite" aria-busy={counted < 1}>{t("daily.total", { total })}</h2>
        <p>{dateInWords(date)} · {whyUnfinished ?? (day && againstBot(day))}</p>
        <div class="badges">
          <Streak day={day} />
          {day && day.bestStreak > day.streak && (
            <span class="pill">{t("daily.bestStreak", { days: day.bestStreak })}</span>
          )}
        </div>
      </section>
      <Failures sitting={sitting} />
      {day ? <Everybody {...day} /> : !whyUnfinished && <Loading />}
      {day?.shareText && <Sharing text={day.shareText} />}
      {date < today.value
        ? <a class="text-link" href="#/daily">{t("daily.toToday")}</a>
        : <p class="muted centered">{t("daily.nextAtMidnight")}</p>}
    </>
  );
}

function againstBot({ total = 0, botTotal = 0 }: Day): string {
  const lead = total - botTotal;
  return t(lead === 0 ? "daily.levelWithBot" : lead > 0 ? "daily.aheadOfBot" : "daily.behindBot", { lead, gap: -lead });
}

const Everybody = ({ totals, total, botTotal, played, beaten = 0 }: Day) =>
  totals && total !== undefined && botTotal !== undefined && (
    <section class="card stack day-totals">
      <h2>{amongOthers(played - 1, beaten)}</h2>
      <Chart totals={totals} own={total} bot={botTotal} />
    </section>
  );

function amongOthers(others: number, beaten: number): string {
  if (others < 1) return t("daily.first");
  if (others < 100) return t("daily.beatenFew", { beaten: Math.round(beaten * others), others });
  // Rounded down, so that only the best of all reads 100%.
  const percent = Math.floor(Math.round(beaten * 10_000) / 100);
  return t("daily.beatenMany", { percent, others: others.toLocaleString(language) });
}

function Sharing({ text }: { text: string }) {
  const outcome = copying(text);
  const isCopied = outcome === "copied";
  return (
    <>
      <Button kind="primary" icon={isCopied ? "check" : "share"} onClick={() => share({ text })}>
        {t("daily.share")}
      </Button>
      <p class="muted centered share-status" role="status">
        {outcome && t(isCopied ? "daily.copied" : "daily.copyByHand")}
      </p>
      {outcome && <p class="card share-text">{text}</p>}
    </>
  );
}
