import { isRefusal, playerId, sixto } from "../../api/sixto.ts";
import { restoreSession } from "../../state/cookie.ts";
import { refusedCode, signUpCodes } from "../../state/invitation.ts";
import { enteredName, notePlayer } from "../../state/session.ts";
import { noteSoloBest } from "../../state/solo-best.ts";
import { moment } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Failure, isFinal } from "../../ui/task.ts";

/** With the entered name. A second try, after the step that follows has failed, stays the same player. */
export async function becomePlayer(code = signUpCodes.get("link")): Promise<void> {
  // A new player would replace the cookie, which may be the only way into an older account.
  await restoreSession();
  if (playerId.value) return;
  const player = await sixto.signUp(enteredName.value, code).catch((error) => {
    if (isRefusal(error, "invitation_needed") && code === signUpCodes.get("link")) {
      refusedCode.value = code ?? "";
      signUpCodes.delete("link");
    }
    return explainDailyLimit(error);
  });
  // Noting that a newcomer has no way back spares "Keep your games" a request.
  notePlayer({ ...player, identities: [] });
  noteSoloBest();
}

function explainDailyLimit(error: unknown): never {
  if (!isRefusal(error, "rate_limited") || !isFinal(error)) throw error;
  throw new Failure(
    t("welcome.tooManySignUps", { time: moment(sixto.now() + (error.problem?.retryAfter ?? 0) * 1000) }),
  );
}
