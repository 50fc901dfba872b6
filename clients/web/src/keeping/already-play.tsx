import { t } from "../text/language.ts";

let wasTapped = false;

/** True once after a tap, so that the screen which follows asks for the passkey with no second one. */
export function takeTap(): boolean {
  const answer = wasTapped;
  wasTapped = false;
  return answer;
}

/** After the sign-in, the player comes back to the invitation that has this `code`. */
export const AlreadyPlay = ({ code, kind = "button" }: { code?: string; kind?: string }) => (
  <a
    class={kind}
    href={code ? `#/sign-in/${encodeURIComponent(code)}` : "#/sign-in"}
    onClick={() => wasTapped = true}
  >
    {t("screens.signIn")}
  </a>
);
