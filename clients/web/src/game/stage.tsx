import { clsx } from "clsx";
import type { Dice, GameView } from "../api/types.ts";
import { isYou } from "../one-phone/party.ts";
import { colorName, dieName } from "../text/format.ts";
import { t } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { NameTag } from "./names.tsx";
import type { Playback } from "./playback.ts";
import { whyNot } from "./rows.ts";
import type { Scene } from "./scenes.ts";
import { SeatTable } from "./sheet.tsx";

/** One scene of a playback, in the place of the sheet and the buttons. */
export function Stage({ then, scene, playback }: { then: GameView; scene: Scene; playback: Playback }) {
  const { seat, marks, kind } = scene;
  const asked = playback.askedAbout.value;
  return (
    <>
      <div class={clsx("card main-sheet staged", !isYou(then, seat) && "theirs", kind === "close" && "closing")}>
        <p class="owner" aria-hidden>
          <NameTag view={then} seat={seat} />
        </p>
        <SeatTable view={then} seat={seat} highlighted={marks} />
      </div>
      <div class="controls turn-controls">
        <div class="outlook" role="status">
          {asked
            ? <p class="why">{whyFaded(then, scene, asked)}</p>
            : kind === "close" && <p>{t("playback.dieLeaves")}</p>}
        </div>
        <div class="buttons">
          <Button kind="skip" onClick={playback.skip}>{t("playback.skip")}</Button>
        </div>
      </div>
    </>
  );
}

function whyFaded(then: GameView, { kind, seat, turn, roll }: Scene, color: string): string {
  if (kind === "close") return t("playback.stays", { color: colorName(color) });
  const dice: Dice = turn.rolls[roll - 1] ?? {};
  if (kind === "miss") return whyNot(then, seat, color, dice);
  return t("playback.unused", { die: dieName(color, dice[color] ?? 0) });
}
