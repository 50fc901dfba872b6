import { rename } from "../../api/calls.js";
import { publicNameNote } from "../../people/public-name.js";
import { notePlayer, session } from "../../state/session.js";
import { observed } from "../../state/storage.js";
import { h } from "../../ui/dom.js";
import { alert, button, form, nameField } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { t } from "./text.js";

export function name() {
  const task = new Task();
  /** @type {{ typed?: string | undefined, isSaved?: boolean }} */
  const draft = observed({});
  const shown = () => draft.typed ?? session()?.player.name ?? "";

  const saved = () => (publicNameNote() ? t.account.savedForLinks : t.account.saved);

  const save = () =>
    task.run(async () => {
      draft.isSaved = false;
      notePlayer(await rename(shown()));
      Object.assign(draft, { typed: undefined, isSaved: true });
    });

  return () =>
    h(
      "div.card",
      {},
      form(
        save,
        nameField(shown(), (typed) => Object.assign(draft, { typed, isSaved: false })),
        h("p.muted", { role: "status" }, draft.isSaved ? saved() : t.account.nameDetail),
        publicNameNote(),
        alert(task.failure),
        button(t.account.save, { off: task.isBusy }),
      ),
    );
}
