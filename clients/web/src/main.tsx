import { render } from "preact";
import { connectSixto, playerId } from "./api/sixto.ts";
import { App } from "./app/app.tsx";
import { loadScreens } from "./app/loading.ts";
import { reloadAfterLoss } from "./app/reload.ts";
import { startRouter, visit } from "./app/router.ts";
import { followBrowser } from "./app/surroundings.ts";
import { keepForOffline, listenToWorker } from "./app/updates.ts";
import { isDownloaded, keepDownloadWhole } from "./on-phone/download.ts";
import { tryCookie } from "./state/cookie.ts";
import { followSession } from "./state/session.ts";
import { upgradeStorage } from "./state/upgrade.ts";
import { loadLanguage } from "./text/language.ts";
import { guardTaps } from "./ui/double-tap.ts";
import { keepFocus } from "./ui/focus.ts";

// The shared styles first, so that a screen's own win.
import.meta.glob("./styles/*.css", { eager: true });
import.meta.glob(["./**/*.css", "!./styles/*"], { eager: true });

async function start() {
  const root = document.getElementById("app")!;
  listenToWorker();
  if (!getComputedStyle(root).getPropertyValue("--ground")) await reloadAfterLoss(new Error("The styles were lost."));
  upgradeStorage();
  isDownloaded();
  await connectSixto();
  followSession();
  followBrowser();
  await Promise.all([loadLanguage().catch(reloadAfterLoss), playerId.value ? loadScreens() : tryCookie()]);
  startRouter();
  if (visit.value.name !== "welcome") await loadScreens();
  guardTaps();
  keepFocus();
  root.replaceChildren();
  render(<App />, root);
  history.replaceState(null, "");
  keepForOffline().then(keepDownloadWhole);
}

start();
