// A game that waits for its players, or was cancelled while it did.

/** @import { GameView } from "../../api/types.js" */
/** @import { Sitting } from "../game.js" */
import { leaveGame } from "../../api/calls.js";
import { pushOffer } from "../../push/offer.js";
import { fetchDefaults } from "../../state/defaults.js";
import { forget } from "../../state/games.js";
import { observed } from "../../state/storage.js";
import { holidaysOf, nameOf } from "../../text/format.js";
import { avatar } from "../../ui/avatar.js";
import { countdown } from "../../ui/countdown.js";
import { h } from "../../ui/dom.js";
import { page } from "../../ui/page.js";
import { bigCode, button, confirm, go } from "../../ui/parts.js";
import { terms } from "./terms.js";
import { t } from "./text.js";

const copied = observed({ link: "" });

/**
 * @param {GameView} view
 * @param {Sitting} sitting
 */
export function lobby(view, { task, act, notices }) {
  const { inviteUrl = "", inviteCode = "", seats } = view;
  const isHost = view.you.seat === view.hostSeat;

  const start = async () => (await confirm(t.lobby.confirmStart)) && act("start");

  async function leave() {
    if (isHost && !(await confirm(t.lobby.confirmCancel))) return;
    await task.run(async () => {
      await leaveGame(view.id);
      forget(view.id);
      go("#/", { replace: true });
    });
  }

  const taken = seats.map((seat) =>
    h(
      "li.line",
      { key: seat.playerId ?? seat.name },
      avatar(seat),
      h("span.name", {}, nameOf(seat)),
      seats.some((other) => other !== seat && other.name === seat.name) &&
        h("span.pill", {}, t.lobby.seat(`${seat.seat + 1}`)),
      seat.seat === view.you.seat
        ? h("span.pill", {}, t.you)
        : seat.seat === view.hostSeat && h("span.pill", {}, t.lobby.host),
    ),
  );
  const holidays = holidaysOf(seats.filter(({ seat }) => seat !== view.you.seat));
  const free = Array.from({ length: view.seatCount - seats.length }, () =>
    h("li.line.free", {}, avatar(undefined), h("span.name", {}, t.lobby.freeSeat), h("span.dots")),
  );
  return page(
    { title: t.lobby.title },
    notices,
    h(
      "section.felt.hero",
      {},
      h("h2", {}, t.lobby.invite),
      bigCode(inviteCode),
      h("input.link", { value: inviteUrl, readonly: true, "aria-label": t.lobby.link }),
      button("share" in navigator ? t.lobby.share : t.lobby.copy, {
        kind: "primary",
        icon: copied.link === inviteUrl ? "check" : "share",
        onclick: () => share(inviteUrl),
      }),
      h("p", { role: "status" }, copied.link === inviteUrl ? t.lobby.copied : t.lobby.startsWhenFull),
    ),
    pushOffer(),
    h(
      "section.card.stack",
      { appeared: () => fetchDefaults(AbortSignal.timeout(60_000)) },
      h("h2", { "aria-live": "polite" }, t.seatsTaken(seats.length, view.seatCount)),
      h("ul.stack", {}, taken, free),
      holidays.length > 0 && h("div", {}, holidays.map((text) => h("p.muted", {}, text))),
      terms(view),
      view.expiresAt && h("p.muted", {}, t.lobby.expires, " ", countdown(view.expiresAt)),
    ),
    // It is there from the start, so that a guest who joins moves no button under the host's finger.
    isHost && button(t.lobby.start, { off: task.isBusy || seats.length === 1, onclick: start }),
    button(isHost ? t.lobby.confirmCancel.yes : t.lobby.leave, {
      kind: "quiet",
      off: task.isBusy,
      onclick: leave,
    }),
  );
}

/** @param {GameView} [view] */
export function cancelled(view) {
  const hasExpired = view?.cancelReason === "expired";
  return page(
    { title: hasExpired ? t.lobby.expired : t.lobby.cancelled },
    h("p.card", {}, hasExpired ? t.hasExpired : t.wasCancelled),
    h("a.button.primary", { href: "#/new" }, t.screens.setup),
  );
}

/** @param {string} url */
async function share(url) {
  try {
    if (navigator.share) return await navigator.share({ text: t.lobby.shareText, url });
    await navigator.clipboard.writeText(url);
    copied.link = url;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    // Over plain HTTP, as from a phone to the local server, there is only the old way.
    /** @type {HTMLInputElement | null} */ (document.querySelector("input.link"))?.select();
    if (document.execCommand("copy")) copied.link = url;
  }
}
