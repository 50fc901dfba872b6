// A first visit loads only the welcome screen. All the others are one more file.

import { signal } from "@preact/signals";
import { reloadAfterLoss } from "./reload.ts";

export const screens = signal<typeof import("./screens.tsx")>();

let loading: Promise<unknown> | undefined;

export const loadScreens = () =>
  loading ??= import("./screens.tsx").then((all) => screens.value = all, reloadAfterLoss);
