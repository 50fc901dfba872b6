import type { Schemas } from "../api/types.ts";
import { points } from "../text/format.ts";
import { language, t } from "../text/language.ts";
import { type Bar, histogram } from "./histogram.ts";

const [WIDTH, HEIGHT, TOP, FLOOR] = [300, 124, 26, 106];
/** One player alone should not look like a crowd. */
const LEAST_SCALE = 3;
const MOST_TICKS = 7;

/** The day's totals as bars, with a solid line for the player and a dashed one for the bot. */
export function Chart({ totals, own, bot }: { totals: Schemas["DayTotal"][]; own: number; bot: number }) {
  const bars = histogram(totals, [own, bot]);
  const [start, end] = [bars[0]?.from ?? 0, (bars.at(-1)?.to ?? 0) + 1];
  const x = (total: number) => (total - start) / (end - start) * WIDTH;
  const scale = Math.max(...bars.map(({ count }) => count), LEAST_SCALE);
  const step = [10, 20, 50, 100].find((step) => (end - start) / step <= MOST_TICKS) ?? 200;
  const ticks = bars.map(({ from }) => from).filter((from) =>
    from % step === 0 && x(from) > 12 && x(from) < WIDTH - 12
  );
  const filled = bars.filter(({ count }) => count > 0);
  const [lowest, highest] = [points(totals[0]?.total ?? own), points(totals.at(-1)?.total ?? own)];
  const spoken = t("daily.chart", { lowest, highest, own: points(own), bot: points(bot) });

  function column({ from, to, count }: Bar) {
    const height = Math.max(count / scale * (FLOOR - TOP), 2);
    return <path class="column" d={`M${x(from) + 0.75} ${FLOOR}v${-height}H${x(to + 1) - 0.75}V${FLOOR}z`} />;
  }

  // The two labels point away from each other, so they never overlap.
  const marker = (kind: string, name: string, total: number, isLeft: boolean) => (
    <>
      <path class={`marker ${kind}`} d={`M${x(total + 0.5)} 2V${FLOOR}`} />
      <text
        class={`label ${kind}`}
        x={x(total + 0.5) + (isLeft ? -5 : 5)}
        y={13}
        text-anchor={isLeft ? "end" : "start"}
      >
        {name} {points(total)}
      </text>
    </>
  );

  return (
    <>
      <svg class="day-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={spoken}>
        {filled.map(column)}
        <path class="axis" d={`M0 ${FLOOR}H${WIDTH}${ticks.map((tick) => `M${x(tick)} ${FLOOR}v4`).join("")}`} />
        {ticks.map((tick) => <text x={x(tick)} y={HEIGHT - 2} text-anchor="middle">{points(tick)}</text>)}
        {marker("bot", t("daily.bot"), bot, bot < own)}
        {marker("own", t("you"), own, own <= bot)}
      </svg>
      <details>
        <summary class="muted">{t("daily.asTable")}</summary>
        <table class="record">
          <thead>
            <tr>{[t("points"), t("players")].map((head) => <th scope="col">{head}</th>)}</tr>
          </thead>
          <tbody>
            {filled.map(({ from, to, count }) => (
              <tr>
                <th scope="row">{t("daily.range", { from: points(from), to: points(to) })}</th>
                <td>{count.toLocaleString(language)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}
