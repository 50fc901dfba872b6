// The player's name, moving to another phone, and leaving.

/** @import { TransferCode } from "../../api/types.js" */
import { createTransferCode, deleteMe, rename, signOut } from "../../api/calls.js";
import { serverNow } from "../../api/http.js";
import { pendingMoves } from "../../state/outbox.js";
import { refreshPlayer } from "../../state/player.js";
import { endSession, noteDeletion, notePlayer, session } from "../../state/session.js";
import { observed } from "../../state/storage.js";
import { countdown } from "../../ui/countdown.js";
import { h } from "../../ui/dom.js";
import { page } from "../../ui/page.js";
import { alert, bigCode, button, confirm, form, nameField } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { t } from "./text.js";

/** @type {import("../../router.js").Screen} */
export default function account({ left }) {
  const [renaming, moving, leaving] = [new Task(), new Task(), new Task()];
  refreshPlayer(left);
  /** @type {{ typed?: string | undefined, isSaved?: boolean }} */
  const draft = observed({});
  const name = () => draft.typed ?? session()?.player.name ?? "";
  /** @type {TransferCode | undefined} */
  let transfer;

  const saveName = () =>
    renaming.run(async () => {
      draft.isSaved = false;
      notePlayer(await rename(name()));
      Object.assign(draft, { typed: undefined, isSaved: true });
    });
  const makeCode = () => moving.run(async () => (transfer = await createTransferCode()));

  /** @type {(words: Parameters<typeof confirm>[0], call: () => Promise<void>) => import("../../ui/dom.js").Child} */
  function leaveButton(words, call) {
    const leave = async () => {
      await call();
      endSession({ expired: false });
    };
    const detail = pendingMoves.ids().length > 0 ? `${t.losesMove} ${words.detail}` : words.detail;
    const onclick = async () => (await confirm({ ...words, detail })) && leaving.run(leave);
    return button(words.yes, { kind: "quiet", off: leaving.isBusy, onclick });
  }

  return () =>
    page(
      { title: t.screens.account },
      h(
        "div.card",
        {},
        form(
          saveName,
          nameField(name(), (typed) => Object.assign(draft, { typed, isSaved: false })),
          h("p.muted", { role: "status" }, draft.isSaved ? t.account.saved : t.account.nameDetail),
          alert(renaming.failure),
          button(t.account.save, { off: renaming.isBusy }),
        ),
      ),
      h(
        "section.card.stack",
        {},
        h("h2", {}, t.account.move),
        h("p", {}, t.account.moveDetail(t.screens.transferCode)),
        transfer && Date.parse(transfer.expiresAt) > serverNow()
          ? h(
              "div.felt.hero",
              {},
              h("div", { role: "alert" }, bigCode(transfer.code)),
              countdown(transfer.expiresAt),
            )
          : false,
        alert(moving.failure),
        button(transfer ? t.account.newCode : t.account.showCode, {
          kind: "primary",
          off: moving.isBusy,
          onclick: makeCode,
        }),
        h("a.text-link", { href: "#/sign-in" }, t.screens.transferCode),
      ),
      alert(leaving.failure),
      h(
        "div.buttons",
        {},
        leaveButton(t.account.confirmSignOut, () => (noteDeletion(false), signOut())),
        leaveButton(t.account.confirmDelete, () => (noteDeletion(), deleteMe())),
      ),
    );
}
