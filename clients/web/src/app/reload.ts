const MOST_RELOADS = 3;

/**
 * A browser never asks for a failed module again, so the page loads itself anew. Files that arrived are cached.
 * That also brings the new release, when the files of this one are gone.
 */
export function reloadAfterLoss(error: unknown): Promise<never> {
  const reloads = Number(history.state?.reloads ?? 0);
  history.replaceState({ reloads: reloads < MOST_RELOADS ? reloads + 1 : 0 }, "");
  if (reloads >= MOST_RELOADS) throw error;
  if (navigator.onLine || navigator.serviceWorker?.controller) setTimeout(() => location.reload(), 500 * 2 ** reloads);
  else addEventListener("online", () => location.reload());
  return new Promise(() => {});
}
