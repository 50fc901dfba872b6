import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { BigCode, copying, share } from "../../ui/share.tsx";

interface Props {
  to: { inviteCode?: string; inviteUrl?: string };
  /** It goes with the shared link. */
  text: string;
  /** It stands below the link until that is copied. */
  note: string;
}

/** The code and the link of a game or a group. */
export function InviteLink({ to: { inviteCode, inviteUrl: url = "" }, text, note }: Props) {
  const isCopied = copying(url) === "copied";
  return (
    <>
      {inviteCode && <BigCode code={inviteCode} />}
      <input class="link" value={url} readOnly aria-label={t("lobby.link")} />
      <Button kind="primary" icon={isCopied ? "check" : "share"} onClick={() => share({ text, url })}>
        {t("share" in navigator ? "shareLink" : "copyLink")}
      </Button>
      <p role="status">{isCopied ? t("lobby.copied") : note}</p>
    </>
  );
}
