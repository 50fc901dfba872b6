import { clsx } from "clsx";
import { tickingNow } from "../state/time.ts";
import { timeLeft } from "../text/format.ts";
import { Icon } from "./icons.tsx";

/** Only a game on one phone allows longer for a move, and it shows no clock. */
const FAR_OFF_SECONDS = 60 * 86_400;

export function Countdown({ to }: { to?: string }) {
  const seconds = to ? Math.ceil((Date.parse(to) - tickingNow()) / 1000) : Infinity;
  return seconds <= FAR_OFF_SECONDS && (
    <time class={clsx("pill countdown", seconds < 3600 && "warning")} dateTime={to}>
      <Icon name="clock" />
      {timeLeft(seconds)}
    </time>
  );
}
