import { sixto } from "../api/sixto.ts";

const TYPES = { csv: "text/csv;charset=utf-8", json: "application/json" };

/** Saves a file, with today's date in its name. */
export function download(name: string, kind: keyof typeof TYPES, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: TYPES[kind] }));
  const today = new Date(sixto.now()).toJSON().slice(0, 10);
  Object.assign(document.createElement("a"), { href, download: `${name} ${today}.${kind}` }).click();
  // Safari reads the file only after it has asked the player.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
