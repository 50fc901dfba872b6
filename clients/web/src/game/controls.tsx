// The buttons that decide, under the sheet.

import type { Score } from "../api/types.ts";
import { t } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { useOwn } from "../ui/hooks.ts";
import type { Choice } from "./choice.ts";
import { Outlook } from "./outlook.tsx";
import { isSpent } from "./rows.ts";
import type { Seated } from "./sitting.ts";

type Choosing = Seated & { choice: Choice };

export function Controls({ view, sitting, choice, preview }: Choosing & { preview: Score }) {
  useOwn((signal) =>
    document.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || document.querySelector("dialog[open]") || !sitting.remark.value?.asksToPass) return;
      sitting.remark.value = undefined;
      focusLastButton();
    }, { signal })
  );
  return (
    <div class="controls turn-controls">
      <div class="outlook" role="status">
        <Outlook view={view} choice={choice} preview={preview} />
      </div>
      <div class="buttons">
        {choice.remark?.asksToPass ? passButtons(choice) : moveButtons({ view, sitting, choice })}
      </div>
    </div>
  );
}

function moveButtons({ view, sitting, choice }: Choosing) {
  const { decision, marks: { length: count }, isOpen } = choice;
  const { task } = sitting;
  const reroll = decision?.canReroll && (
    <Button
      key="reroll"
      icon="reroll"
      off={!isOpen}
      onClick={() => send(choice, { reroll: true })}
    >
      {t("play.reroll")}
    </Button>
  );
  if (isSpent(view) && !view.you.companions) {
    const pass = () => sitting.passToTheEnd();
    return [
      reroll,
      <Button key="last" kind="confirm primary" off={!isOpen} onClick={pass}>{t("play.passToTheEnd")}</Button>,
    ];
  }
  const hint = () => task.run(() => choice.takeHint());
  const decide = () => count > 0 ? choice.send({ reroll: false }) : choice.say({ asksToPass: true });
  return [
    view.hints && (
      <Button key="hint" kind="hint" icon="hint" off={!isOpen || task.isBusy} onClick={hint}>{t("play.hint")}</Button>
    ),
    reroll,
    <Button key="last" kind={count > 0 ? "confirm primary" : "confirm"} off={!isOpen} onClick={decide}>
      {count > 0 ? t("play.mark", { count }) : t("play.pass")}
    </Button>,
  ];
}

/** "Go back" takes the place and the focus of "Pass", so no number of taps on one spot passes a turn. */
const passButtons = (choice: Choice) => [
  <Button key="really" kind="really" onClick={() => send(choice, { reroll: false })}>{t("play.yesPass")}</Button>,
  <Button key="last" kind="confirm" onClick={() => choice.say({})}>{t("play.keepChoosing")}</Button>,
];

function send(choice: Choice, move: { reroll: boolean }): void {
  focusLastButton();
  choice.send(move);
}

/** It is the only one that is always there, so it takes the focus of one that is about to go. */
const focusLastButton = () =>
  document.querySelector<HTMLElement>(".turn-controls .confirm")?.focus({ preventScroll: true });
