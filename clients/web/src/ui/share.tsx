// Hands something to the phone's share sheet, or else to the clipboard.

import { signal } from "@preact/signals";

const last = signal({ copy: "", isCopied: false });

/** Nothing, unless this was the last thing that the clipboard was asked to take. */
export const copying = (copy: string) =>
  last.value.copy === copy ? (last.value.isCopied ? "copied" : "failed") : undefined;

/** The clipboard gets only the `url`, if there is one. */
export async function share(message: { text: string; url?: string }): Promise<void> {
  const copy = message.url ?? message.text;
  try {
    if (navigator.share) return await navigator.share(message);
    await navigator.clipboard.writeText(copy);
    last.value = { copy, isCopied: true };
  } catch (error) {
    // The player has closed the share sheet, or tapped again while it was opening.
    if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) return;
    // Over plain HTTP, as from a phone to the local server, there is only the old way.
    const field = [...document.querySelectorAll("input")].find(({ value }) => value === copy);
    field?.select();
    last.value = { copy, isCopied: Boolean(field) && document.execCommand("copy") };
  }
}

/** In groups of four, to be read out. */
export const BigCode = ({ code }: { code: string }) => (
  <p class="code" translate={false}>{code.replace(/(.{4})(?=.)/g, "$1 ")}</p>
);
