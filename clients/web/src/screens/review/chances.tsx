import type { ComponentChildren } from "preact";
import type { GameView, Schemas } from "../../api/types.ts";
import { nameAt } from "../../game/names.tsx";
import { t } from "../../text/language.ts";
import { percent, summary } from "./findings.ts";

/** The lines differ by their dashes, so they need no colour. The player's own is solid. */
const DASHES = ["9 6", "0 5", "12 5 0 5", "3 5", "0 4 0 10"];
const STRETCHED = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };

/** Each seat's chance to win, turn by turn. `dotted` are the turns of the dearest decisions. */
export function ChancesGraph(
  { view, chances, dotted }: { view: GameView; chances: Schemas["Chances"][]; dotted: number[] },
) {
  const [first, last, me] = [chances[0]?.turn ?? 0, chances.at(-1)?.turn ?? 0, view.you.seat];
  // Of two seats, one line is the mirror of the other.
  const rivals = view.seats.length > 2 ? view.seats.map(({ seat }) => seat).filter((seat) => seat !== me) : [];
  const pointsOf = (seat: number, some = chances) =>
    some.map(({ turn, seats }) => `${100 * (turn - first) / (last - first)} ${100 - 100 * (seats[seat] ?? 0)}`);
  const line = (seat: number, d: string) => (
    <path d={d} class={seat === me ? "own" : ""} stroke-dasharray={DASHES[rivals.indexOf(seat)]} />
  );
  const entry = (sample: ComponentChildren, label: string) => (
    <li>
      <svg {...STRETCHED}>{sample}</svg>
      <span class="name">{label}</span>
    </li>
  );
  const dots = pointsOf(me, chances.filter(({ turn }) => dotted.includes(turn)));
  const values = chances.map(({ seats }) => percent(seats[me] ?? 0)).join(", ");
  return (
    <section class="card stack chances">
      <h2>{t(rivals.length > 0 ? "review.chances" : "review.yourChance")}</h2>
      <div class="plot" role="img" aria-label={t("review.graph", { values })}>
        <div class="shares">{[1, 0.5, 0].map((share) => <span>{percent(share)}</span>)}</div>
        <svg {...STRETCHED}>
          <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
          {[...rivals, me].map((seat) => line(seat, `M${pointsOf(seat).join("L")}`))}
          {dots.map((point) => <path class="dot" d={`M${point}h0`} />)}
        </svg>
        <div class="span">{[first, last].map((number) => <span>{t("turn", { number })}</span>)}</div>
      </div>
      <ul class="legend" aria-hidden>
        {rivals.length > 0 && entry(line(me, "M0 50H100"), t("you"))}
        {rivals.map((seat) => entry(line(seat, "M0 50H100"), nameAt(view, seat)))}
        {dots.length > 0 && entry(<path class="dot" d="M50 50h0" />, t("review.dearest"))}
      </ul>
      <p>{summary(chances, me)}</p>
    </section>
  );
}
