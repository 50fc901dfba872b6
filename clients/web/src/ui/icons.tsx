const LINES = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  list: "M9 6h11M9 12h11M9 18h11M4 6v.1M4 12v.1M4 18v.1",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  arrow: "M5 12h14M13 6l6 6-6 6",
  cross: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  pen: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  more:
    "M5 11.3a.7.7 0 100 1.4.7.7 0 000-1.4zM12 11.3a.7.7 0 100 1.4.7.7 0 000-1.4zM19 11.3a.7.7 0 100 1.4.7.7 0 000-1.4z",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
  help: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2M12 17v.1",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5c1-7 14-7 15 0",
  people:
    "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 20c1-6.5 12-6.5 13 0M16 5.3a3.5 3.5 0 010 6.4M18.5 15.5c1.6.8 2.7 2.3 3 4.5",
  bot: "M7 8h10a3 3 0 013 3v6a3 3 0 01-3 3H7a3 3 0 01-3-3v-6a3 3 0 013-3zM12 8V4M9 13v2M15 13v2",
  reroll: "M19.5 13a7.5 7.5 0 11-2.2-6.3L20 9.5M20 4v5.5h-5.5",
  hint: "M9 16c0-2.5-3-3-3-7a6 6 0 0112 0c0 4-3 4.5-3 7zM10 20h4",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  eye: "M2 12c5-9.3 15-9.3 20 0-5 9.3-15 9.3-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  calendar: "M6 5h12a2 2 0 012 2v11a2 2 0 01-2 2H6a2 2 0 01-2-2V7a2 2 0 012-2zM4 10h16M8 3v4M16 3v4",
  flame: "M12 3c1 4 6 6.5 6 12a6 6 0 01-12 0c0-2 1-3.5 2-5l2 2c1.5-2.5 2-5.5 2-9z",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  cup: "M7 4h10v6a5 5 0 01-10 0zM7 6H3.5c0 3 1 5 3.8 5.5M17 6h3.5c0 3-1 5-3.8 5.5M12 15v5M8 20h8",
  die: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
};

/** Each row has a shape of its own, for those who cannot tell its colour. */
const SHAPES: Partial<Record<string, string>> = {
  red: "M12 21.5C-4 10.5 6-2 12 6.5 18-2 28 10.5 12 21.5z",
  orange: "M12 2.5L22.5 21h-21z",
  yellow: "M12 1.5l3.2 7 7.6.8-5.7 5.1 1.6 7.5L12 18l-6.7 3.9 1.6-7.5-5.7-5.1 7.6-.8z",
  green: "M3.5 3.5h17v17h-17z",
  blue: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19z",
  purple: "M12 .5L22 12 12 23.5 2 12z",
};

export type IconName = keyof typeof LINES;

export const Drawing = ({ kind, path }: { kind: string; path?: string }) => (
  <svg class={kind} viewBox="0 0 24 24" aria-hidden>
    <path d={path} />
  </svg>
);

export const Icon = ({ name }: { name: IconName }) => <Drawing kind="icon" path={LINES[name]} />;

export const Shape = ({ color }: { color: string }) => <Drawing kind="shape" path={SHAPES[color]} />;
