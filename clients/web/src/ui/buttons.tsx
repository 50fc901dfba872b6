import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icons.tsx";

interface ButtonProps {
  kind?: string | false;
  icon?: IconName;
  /** It stays focusable, so that the keyboard keeps its place while a move is under way. */
  off?: boolean;
  /** Without it, the button submits its form. */
  onClick?: () => unknown;
  children: ComponentChildren;
}

export const Button = ({ kind, icon, off = false, onClick, children }: ButtonProps) => (
  <button
    class={clsx("button", kind)}
    type={onClick ? "button" : "submit"}
    aria-disabled={off}
    onClick={(event) => off ? event.preventDefault() : onClick?.()}
  >
    {icon && <Icon name={icon} />}
    <span>{children}</span>
  </button>
);

interface ToolProps {
  icon: IconName;
  label: string;
  kind?: string;
  off?: boolean;
  pressed?: boolean;
  onClick: () => unknown;
}

/** A button that shows only an icon. */
export const Tool = ({ icon, label, kind = "tool", off, pressed, onClick }: ToolProps) => (
  <button
    class={kind}
    type="button"
    aria-label={label}
    aria-disabled={off}
    aria-pressed={pressed}
    onClick={() => off || onClick()}
  >
    <Icon name={icon} />
  </button>
);

export const ToolLink = ({ href, icon, label }: { href: string; icon: IconName; label: string }) => (
  <a class="tool" href={href} aria-label={label} title={label}>
    <Icon name={icon} />
  </a>
);
