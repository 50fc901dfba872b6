import { render } from "preact";
import { visit } from "../app/router.ts";
import { t } from "../text/language.ts";
import { Button } from "./buttons.tsx";

export interface Question {
  question: string;
  detail: string;
  yes: string;
}

/** Going to another screen says no. `kind` is that of the button that says yes. */
export function confirm({ question, detail, yes }: Question, kind: "danger" | "primary" = "danger"): Promise<boolean> {
  const holder = document.body.appendChild(document.createElement("div"));
  const from = visit.peek();
  const close = (answer = "") => holder.querySelector("dialog")?.close(answer);
  const stopWatching = visit.subscribe((now) => now === from || close());
  return new Promise((resolve) => {
    function onClose({ currentTarget }: { currentTarget: HTMLDialogElement }) {
      resolve(currentTarget.returnValue === "yes");
      stopWatching();
      render(null, holder);
      holder.remove();
    }
    render(
      <dialog class="card" aria-labelledby="question" aria-describedby="detail" onClose={onClose}>
        <h2 id="question">{question}</h2>
        <p id="detail">{detail}</p>
        <div class="buttons">
          <Button onClick={() => close()}>{t("cancel")}</Button>
          <Button kind={kind} onClick={() => close("yes")}>{yes}</Button>
        </div>
      </dialog>,
      holder,
    );
    holder.querySelector("dialog")?.showModal();
  });
}
