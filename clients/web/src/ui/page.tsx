// The frame of a screen.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { SixtoError } from "sixto";
import { isBanned, trouble } from "../api/reach.ts";
import { playerId } from "../api/sixto.ts";
import { t, wordFor, words } from "../text/language.ts";
import { ToolLink } from "./buttons.tsx";
import { Icon } from "./icons.tsx";
import { Navigation, sectionOf } from "./navigation.tsx";
import { Alert } from "./notices.tsx";
import { refusalText, type Wording } from "./task.ts";

interface PageProps {
  title: string;
  /** By default the first screen of the section. */
  back?: string | false;
  tools?: ComponentChildren;
  kind?: string;
  /** The title of the browser's tab. */
  tab?: string;
  children?: ComponentChildren;
}

export function Page({ title, back, tools, kind, tab = `${title} · Sixto`, children }: PageProps) {
  useLayoutEffect(() => void (document.title = tab), [tab]);
  back ??= playerId.value ? sectionOf(location.hash).href : "#/";
  return (
    <div class={clsx("page", kind)}>
      <header class="bar">
        {back ? <ToolLink href={back} icon="back" label={t("back")} /> : <Icon name="die" />}
        <h1 tabIndex={-1}>{title}</h1>
        <span class="reach" role="status">
          {trouble.value && <span class="pill warning">{wordFor("trouble", trouble.value)}</span>}
        </span>
        {tools}
      </header>
      <main>{children}</main>
      {playerId.value && !isBanned.value && <Navigation current={sectionOf(back || location.hash)} />}
    </div>
  );
}

/** What stands in for an answer: its refusal, or else why it has not come yet. */
export function Loading({ error, wording }: { error?: SixtoError; wording?: Wording }) {
  if (refusalText(error)) return <Alert text={refusalText(error, wording)} />;
  const why = trouble.value;
  if (!why || why === "offline") return <p class="loading">{t(why ? "waitingForConnection" : "loading")}</p>;
  return <p class="loading">{words.error({ code: why === "busy" ? "try_again" : why })}</p>;
}
