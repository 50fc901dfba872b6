// A game's public link, as its players see it.

import { sixto } from "../api/sixto.ts";
import type { GameView } from "../api/types.ts";
import type { Seated } from "../game/sitting.ts";
import { t } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { Icon } from "../ui/icons.tsx";
import { Alert } from "../ui/notices.tsx";
import { copying, share } from "../ui/share.tsx";

export function SharedSign({ view }: { view: GameView }) {
  const label = t("sharing.isShared");
  return view.watchUrl && (
    <span class="shared-sign" role="img" aria-label={label} title={label}>
      <Icon name="eye" />
    </span>
  );
}

export function SharingCard({ view: { id: gameId, watchUrl }, sitting: { sharing: task } }: Seated) {
  const send = (url: string) => share({ text: t("sharing.message"), url });
  const make = () => task.run(async () => void send((await sixto.call("PUT /v1/games/{gameId}/link", { gameId })).url));
  const withdraw = () => task.run(() => sixto.call("DELETE /v1/games/{gameId}/link", { gameId }));
  const copy = watchUrl && copying(watchUrl);
  return (
    <section class="card stack">
      {watchUrl && (
        <h2 class="line">
          <Icon name="eye" />
          {t("sharing.isShared")}
        </h2>
      )}
      {watchUrl && <input class="link" value={watchUrl} readOnly aria-label={t("sharing.link")} />}
      <Button
        icon={copy === "copied" ? "check" : "share"}
        off={task.isBusy}
        onClick={watchUrl ? () => send(watchUrl) : make}
      >
        {t(watchUrl ? ("share" in navigator ? "shareLink" : "copyLink") : "sharing.share")}
      </Button>
      <p class="muted">
        <b aria-live="polite">{copy && `${t(copy === "copied" ? "sharing.copied" : "sharing.notCopied")} `}</b>
        {t("sharing.seen")}
      </p>
      <Alert text={task.failure} />
      {watchUrl && <Button kind="quiet" off={task.isBusy} onClick={withdraw}>{t("sharing.withdraw")}</Button>}
    </section>
  );
}
