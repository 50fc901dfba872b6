// The sign-ins of Apple, Google and the like that an app has linked to the account.

import { sixto } from "../../api/sixto.ts";
import type { Schemas } from "../../api/types.ts";
import { holdsKey } from "../../keeping/recovery-key.tsx";
import { me, notePlayer } from "../../state/session.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { useOwn } from "../../ui/hooks.ts";
import { Outcome } from "../../ui/notices.tsx";
import { useTask } from "../../ui/task.ts";

const PROVIDERS = new Map([["appleid.apple.com", "Apple"], ["accounts.google.com", "Google"]]);

function providerOf({ issuer }: Schemas["Identity"]): string {
  const host = issuer.replace(/^\w+:\/\/|\/.*/g, "");
  return host.startsWith("cognito-idp.") ? "Amazon Cognito" : PROVIDERS.get(host) ?? host;
}

const linked = () => me().identities ?? [];

export function SignIns() {
  const task = useTask();
  const left = useOwn((left) => left);

  async function unlink(identity: Schemas["Identity"]) {
    // Another phone, or a try whose answer was lost, may have unlinked this one or the others.
    const player = notePlayer(await sixto.call("GET /v1/me"));
    const [others, provider] = [linked().filter(({ id }) => id !== identity.id), providerOf(identity)];
    if (others.length < linked().length) {
      const detail = t(others.length > 0 || player.hasPasskey || holdsKey() ? "signIns.effect" : "signIns.lastWayBack");
      const question = { question: t("signIns.question", { provider }), detail, yes: t("signIns.unlink") };
      if (left.aborted || !await confirm(question)) return;
      await sixto.call("DELETE /v1/me/identities/{identityId}", { identityId: identity.id });
      notePlayer({ ...player, identities: others });
      // The phones that signed in with it have gone too.
      sixto.refresh();
    }
    return t("signIns.unlinked", { provider });
  }

  if (linked().length === 0) return <Outcome of={task} />;
  return (
    <section class="card stack">
      <h2>{t("signIns.title")}</h2>
      <p>{t("signIns.detail")}</p>
      <ul class="stack">
        {linked().map((identity) => (
          <li key={identity.id} class="line sign-in">
            <span>{providerOf(identity)}</span>
            <Button off={task.isBusy} onClick={() => task.run(() => unlink(identity))}>{t("signIns.unlink")}</Button>
          </li>
        ))}
      </ul>
      <Outcome of={task} />
    </section>
  );
}
