// What a screen has to tell. Each scrolls into view when it appears.

import { clsx } from "clsx";
import { t } from "../text/language.ts";
import { Tool } from "./buttons.tsx";
import { bringIntoView } from "./focus.ts";
import type { Task } from "./task.ts";

export const Alert = ({ text }: { text?: string | false }) =>
  text ? <p key={text} class="notice bad" role="alert" ref={bringIntoView}>{text}</p> : null;

/** Says that a tap has done its work. */
export const Done = ({ text }: { text?: string }) =>
  text ? <p key={text} class="notice done" role="status" ref={bringIntoView}>{text}</p> : null;

export const Outcome = ({ of }: { of: Task }) => of.failure ? <Alert text={of.failure} /> : <Done text={of.news} />;

export const Dismissible = ({ text, kind, onDismiss }: { text: string; kind?: string; onDismiss: () => unknown }) => (
  <div key={text} class={clsx("notice line", kind)} role="alert" ref={bringIntoView}>
    <p>{text}</p>
    <Tool icon="cross" label={t("dismiss")} onClick={onDismiss} />
  </div>
);
