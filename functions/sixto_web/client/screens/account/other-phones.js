// Letting another phone in with a code, and shutting all others out.

/** @import { TransferCode } from "../../api/types.js" */
import { createTransferCode, signOutOthers, withdrawTransferCodes } from "../../api/calls.js";
import { serverNow } from "../../api/http.js";
import { observed } from "../../state/storage.js";
import { countdown } from "../../ui/countdown.js";
import { h } from "../../ui/dom.js";
import { alert, bigCode, button, confirm } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { t } from "./text.js";

export function otherPhones() {
  const task = new Task();
  /** @type {{ transfer?: TransferCode | undefined, areOut?: boolean }} */
  const shown = observed({});

  async function withdrawCodes() {
    Object.assign(shown, { transfer: undefined, areOut: false });
    await withdrawTransferCodes();
  }

  const makeCode = () =>
    task.run(async () => {
      await withdrawCodes();
      shown.transfer = await createTransferCode();
    });

  const shutOut = async () =>
    (await confirm(t.account.confirmOthers)) &&
    task.run(async () => {
      await withdrawCodes();
      await signOutOthers();
      shown.areOut = true;
    });

  return () => {
    const { transfer, areOut } = shown;
    return h(
      "section.card.stack",
      {},
      h("h2", {}, t.account.move),
      h("p", {}, t.account.moveDetail(t.screens.transferCode)),
      transfer && Date.parse(transfer.expiresAt) > serverNow()
        ? h("div.felt.hero", {}, h("div", { role: "alert" }, bigCode(transfer.code)), countdown(transfer.expiresAt))
        : false,
      alert(task.failure),
      button(transfer ? t.account.newCode : t.account.showCode, { kind: "primary", off: task.isBusy, onclick: makeCode }),
      h("a.text-link", { href: "#/sign-in" }, t.screens.transferCode),
      button(t.account.confirmOthers.yes, { kind: "quiet", off: task.isBusy, onclick: shutOut }),
      areOut && h("p.notice", { role: "alert" }, t.account.othersAreOut),
    );
  };
}
