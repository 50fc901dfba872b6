import { moves } from "../../api/sixto.ts";
import { holdsKey } from "../../keeping/recovery-key.tsx";
import { deleteAccount, me, signOut } from "../../state/session.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { confirm, type Question } from "../../ui/confirm.tsx";
import { Alert } from "../../ui/notices.tsx";
import { useTask } from "../../ui/task.ts";

/** Signing out, and deleting the account. */
export function Leaving({ canSignOut = true }: { canSignOut?: boolean }) {
  const task = useTask();

  function way(question: Question, leave: () => Promise<void>) {
    const detail = moves.value.pending.length > 0 ? `${t("losesMove")} ${question.detail}` : question.detail;
    const onClick = async () => await confirm({ ...question, detail }) && task.run(leave);
    return <Button kind="quiet" off={task.isBusy} onClick={onClick}>{question.yes}</Button>;
  }

  const signingOut = {
    ...wordsOf("account.confirmSignOut"),
    ...(holdsKey() && { detail: t("recovery.neededToReturn") }),
    ...(me().hasPasskey && { detail: t("passkeys.neededToReturn") }),
  };
  return (
    <>
      <Alert text={task.failure} />
      <div class="buttons">
        {canSignOut && way(signingOut, signOut)}
        {way(wordsOf("account.confirmDelete"), deleteAccount)}
      </div>
    </>
  );
}
