import { sixto } from "../api/sixto.ts";
import { wordsOf } from "../text/language.ts";
import { confirm } from "./confirm.tsx";

const TYPES = { csv: "text/csv;charset=utf-8", json: "application/json" };

/** Saves a file, with today's date in its name. False if the player has backed out. */
export async function download(name: string, kind: keyof typeof TYPES, text: string): Promise<boolean> {
  const today = new Date(sixto.now()).toJSON().slice(0, 10);
  const file = new File([text], `${name} ${today}.${kind}`, { type: TYPES[kind] });
  // On an iPhone's Home Screen, a link would open a preview with no way back.
  if (navigator.standalone && navigator.canShare?.({ files: [file] })) return await shareFile(file);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari reads the file only after it has asked the player.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

async function shareFile(file: File): Promise<boolean> {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    if ((error as DOMException).name === "AbortError") return false;
    // The share sheet opens only just after a tap, and fetching the file may have taken longer.
    return await confirm(wordsOf("confirmSave", { name: file.name }), "primary") && shareFile(file);
  }
}
