import { useSignal } from "@preact/signals";
import { activeKinds, allKinds, chooseKinds, support } from "../../push/device.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Switch } from "../../ui/forms.tsx";
import { Alert } from "../../ui/notices.tsx";
import { useTask } from "../../ui/task.ts";

export function Notifications() {
  const task = useTask();
  const unsaved = useSignal<string[]>();
  const [state, kinds] = [support(), unsaved.value ?? activeKinds()];

  /** Taps that come while a choice is being saved are saved after it. */
  function choose(kinds: string[]) {
    unsaved.value = kinds;
    task.run(async () => {
      try {
        for (let saved; unsaved.value && saved !== unsaved.value;) await chooseKinds(saved = unsaved.value);
      } finally {
        unsaved.value = undefined;
      }
    });
  }

  function switches() {
    if (activeKinds().length === 0) {
      return [
        <p>{t("push.offer")}</p>,
        <Button off={task.isBusy} onClick={() => choose(allKinds())}>{t("push.accept")}</Button>,
      ];
    }
    const lines = Object.entries(wordsOf("push.kinds")).map(([kind, label]) => {
      const pick = (isOn: boolean) => choose(isOn ? [...kinds, kind] : kinds.filter((other) => other !== kind));
      return <Switch checked={kinds.includes(kind)} onPick={pick}>{label}</Switch>;
    });
    return [<div>{lines}</div>, <Button kind="quiet" onClick={() => choose([])}>{t("push.turnOff")}</Button>];
  }

  return (
    <section class="card stack">
      <h2>{t("push.title")}</h2>
      {state === "possible" ? switches() : <p role="status">{t(`push.states.${state}`)}</p>}
      <Alert text={state === "possible" && task.failure !== t("push.states.blocked") && task.failure} />
    </section>
  );
}
