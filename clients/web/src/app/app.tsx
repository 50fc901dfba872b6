import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { playerId, sixto } from "../api/sixto.ts";
import { Welcome } from "../screens/welcome/screen.tsx";
import { t } from "../text/language.ts";
import { focusHeading } from "../ui/focus.ts";
import { loadScreens, screens } from "./loading.ts";
import { visit } from "./router.ts";

export function App() {
  const [now, loaded] = [visit.value, screens.value];
  if (now.name !== "welcome" && !loaded) return <Waiting />;
  return (
    <>
      <Arrival key={now.number}>{now.name === "welcome" || !loaded ? <Welcome /> : <loaded.Screen {...now} />}</Arrival>
      {loaded && playerId.value && <loaded.Background key={playerId.value} />}
    </>
  );
}

function Arrival({ children }: { children: ComponentChildren }) {
  useLayoutEffect(() => {
    focusHeading();
    sixto.refresh();
  }, []);
  return children;
}

function Waiting() {
  useLayoutEffect(() => void loadScreens(), []);
  return (
    <main>
      <p class="loading">{t(navigator.onLine ? "loading" : "waitingForConnection")}</p>
    </main>
  );
}
