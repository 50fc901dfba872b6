import type { ComponentChildren } from "preact";

/** A line of a list, with the button that removes it. */
export const Removable = (
  { name, detail, children }: { name: string; detail: string; children: ComponentChildren },
) => (
  <li class="line removable">
    <div>
      <b>{name}</b>
      <p class="muted">{detail}</p>
    </div>
    {children}
  </li>
);
