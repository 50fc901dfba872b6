import { isRefusal, playerId, sixto } from "../../api/sixto.ts";
import { restoreSession } from "../../state/cookie.ts";
import { enteredName, notePlayer } from "../../state/session.ts";
import { noteSoloBest } from "../../state/solo-best.ts";
import { moment } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Failure, isFinal } from "../../ui/task.ts";

/** With the entered name. A second try, after the step that follows has failed, stays the same player. */
export async function becomePlayer(): Promise<void> {
  // A new player would replace the cookie, which may be the only way into an older account.
  await restoreSession();
  if (playerId.value) return;
  // Noting that a newcomer has no way back spares "Keep your games" a request.
  notePlayer({ ...await sixto.signUp(enteredName.value).catch(explainDailyLimit), identities: [] });
  noteSoloBest();
}

function explainDailyLimit(error: unknown): never {
  if (!isRefusal(error, "rate_limited") || !isFinal(error)) throw error;
  throw new Failure(
    t("welcome.tooManySignUps", { time: moment(sixto.now() + (error.problem?.retryAfter ?? 0) * 1000) }),
  );
}
