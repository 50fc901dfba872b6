// The second half of a double tap lands on whatever the first half has brought up. This drops it, on every screen,
// unless it lands on a control that was already there and still says the same.

const SOON_MS = 600;
const NEAR_PX = 32;
/** A row of a sheet takes taps as a whole. */
const CONTROLS = "a, button, label, summary, tr";

/** The last tap that counted, and what the controls around it meant then. */
let first: { x: number; y: number; time: number; meanings: Map<Element, string> } | undefined;

export function guardTaps(): void {
  addEventListener("click", judge, { capture: true });
  addEventListener("keydown", ignoreHeldKey, { capture: true });
}

function judge(event: MouseEvent): void {
  const { clientX: x, clientY: y, timeStamp: time, target, detail } = event;
  const isByKeyboard = detail === 0;
  if (isByKeyboard || !(target instanceof Element)) return;
  if (first && time - first.time < SOON_MS && Math.hypot(x - first.x, y - first.y) < NEAR_PX) {
    const control = target.closest(CONTROLS);
    if (!control || first.meanings.get(control) !== meaningOf(control)) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
  }
  // What lies behind a dialog is not there to be tapped.
  const controls = [...(target.closest("dialog") ?? document).querySelectorAll(CONTROLS)];
  const near = controls.filter((control) => isNear(control.getBoundingClientRect(), x, y));
  first = { x, y, time, meanings: new Map(near.map((control) => [control, meaningOf(control)])) };
}

const isNear = ({ left, right, top, bottom }: DOMRect, x: number, y: number) =>
  Math.max(left - x, x - right, top - y, y - bottom) < NEAR_PX;

/** The page reuses its elements, so the one that said "Mark" may say "Pass" now. */
function meaningOf(control: Element): string {
  if (!control.matches("a, button")) return "";
  const [label, href, isOff] = ["aria-label", "href", "aria-disabled"].map((name) => control.getAttribute(name));
  return JSON.stringify([label ?? control.textContent, href, isOff]);
}

/** A key that is held down presses a button once. */
function ignoreHeldKey(event: KeyboardEvent): void {
  const isOnControl = event.target instanceof Element && event.target.matches(CONTROLS);
  if (event.repeat && event.key === "Enter" && isOnControl) event.preventDefault();
}
