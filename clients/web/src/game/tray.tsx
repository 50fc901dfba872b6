// The dice, and in a line above them who is to act. One `Tray` shows all kinds, so a screen reader hears each change.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { sixto } from "../api/sixto.ts";
import type { Dice, GameView } from "../api/types.ts";
import { isOnlyPhone } from "../one-phone/party.ts";
import { DAY_MS } from "../state/time.ts";
import { colorName, dieName } from "../text/format.ts";
import { t, words } from "../text/language.ts";
import { Countdown } from "../ui/countdown.tsx";
import { COLORS, Die } from "../ui/dice.tsx";
import { Icon, Shape } from "../ui/icons.tsx";
import type { Choice } from "./choice.ts";
import { nameAt, namesAt } from "./names.tsx";
import type { Scene } from "./scenes.ts";
import { type Marking, optionLabel } from "./sheet.tsx";

/** With `tap` the die is a button. `isOption` is for one that fits the sheet. */
interface Slot {
  look?: "chosen" | "useless" | "leaving";
  label?: string;
  tap?: (color: string) => void;
  isOption?: boolean;
}

interface TrayProps {
  turn: { number: number; roll: number; dice: Dice };
  caption: ComponentChildren;
  aside?: ComponentChildren;
  slotOf?: (color: string, number: number) => Slot;
}

export function Tray({ turn: { number, roll, dice }, caption, aside, slotOf }: TrayProps) {
  const spoken = COLORS.flatMap((color) => dice[color] ? dieName(color, dice[color]) : []);
  return (
    <div class="tray felt">
      <div class="line">
        <p class="status" role="status">
          <span class="spoken">{`${t("turn", { number })}. `}</span>
          {caption}
          <span class="spoken">. {spoken.join(", ")}</span>
        </p>
        {aside}
      </div>
      <div class="dice" key={`${number}.${roll}`}>
        {COLORS.map((color) => (
          <DieSlot color={color} number={dice[color]} {...dice[color] ? slotOf?.(color, dice[color]) : {}} />
        ))}
      </div>
    </div>
  );
}

function DieSlot({ color, number, look, label, tap, isOption }: Slot & { color: string; number?: number }) {
  const name = number ? dieName(color, number) : t("play.dieLeft", { color: colorName(color) });
  const classes = clsx("slot", color, look);
  const face = [
    number ? <Die color={color} number={number} /> : (
      <span class="gone">
        <Icon name="flag" />
      </span>
    ),
    <span class="under">
      <Shape color={color} />
      {look === "chosen" && <Icon name="check" />}
    </span>,
  ];
  if (!tap) return <div class={classes} role="img" aria-label={name}>{face}</div>;
  // The keyboard reaches the dice that fit on the sheet.
  const spoken = { "aria-label": label ?? name, ...(isOption && { tabIndex: -1, "aria-pressed": look === "chosen" }) };
  return <button type="button" class={classes} onClick={() => tap(color)} {...spoken}>{face}</button>;
}

export const choosing = ({ options, chosen, tap }: Marking) => (color: string, number: number): Slot => {
  const option = options.find((option) => option.color === color);
  if (!option) return { look: "useless", label: t("play.doesNotFit", { die: dieName(color, number) }), tap };
  return {
    look: chosen.includes(color) ? "chosen" : undefined,
    label: optionLabel(option, number),
    tap,
    isOption: true,
  };
};

export function liveTray(view: GameView, { marking, remark }: Choice): TrayProps {
  const [turn, reason] = [view.turn!, remark?.hint?.reasons[0]];
  return {
    turn,
    caption: [turn.number === view.rules.maxTurns && <b class="last-turn">{`${t("play.lastTurn")} `}</b>, status(view)],
    aside: [<p class="reason" role="status">{reason && words.reason(reason, view)}</p>, <Clock view={view} />],
    slotOf: marking && choosing(marking),
  };
}

/** `askAbout` makes buttons of the faded dice. */
export function pastTray(scene: Omit<Scene, "seat" | "decided">, askAbout?: (color: string) => void): TrayProps {
  const { turn, roll, kind, marks, caption } = scene;
  function slotOf(color: string): Slot {
    if (marks.some((mark) => mark.color === color)) return { look: kind === "close" ? "leaving" : "chosen" };
    return kind === "reroll" || kind === "pass" ? {} : { look: "useless", tap: askAbout };
  }
  return { turn: { number: turn.number, roll, dice: turn.rolls[roll - 1] ?? {} }, caption, slotOf };
}

function status(view: GameView): string {
  const { you, waitingFor } = view;
  const { activeSeat, roll, final } = view.turn!;
  const name = nameAt(view, activeSeat);
  if (you.decision && activeSeat === you.seat) return t(roll > 1 ? "play.yourSecondRoll" : "play.yourRoll");
  if (you.decision) return t(roll > 1 ? "play.theirSecondRoll" : "play.theirRoll", { name });
  if (!final) return t("play.mayReroll", { name });
  return waitingFor.length === 0 ? t("play.waitingForOthers") : t("waitingFor", { names: namesAt(view, waitingFor) });
}

/**
 * The player's own deadline, or the last of those who are awaited. A game on one phone has a year for each move,
 * and shows no clock. One that was set up with less shows its last day, so that the stand-in is no surprise.
 */
export function Clock({ view }: { view: GameView }) {
  const deadline = view.you.decision?.deadline ?? view.seats.flatMap((seat) => seat.deadline ?? []).sort().at(-1);
  const isFarOff = isOnlyPhone(view) && Date.parse(deadline ?? "") - sixto.now() > DAY_MS;
  return !isFarOff && <Countdown to={deadline} />;
}
