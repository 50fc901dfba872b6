import { sixto } from "../api/sixto.ts";
import type { GameView, Option, Schemas } from "../api/types.ts";
import { actingAs } from "../one-phone/party.ts";
import { drafts, type Moment } from "../state/games.ts";
import type { Marking } from "./sheet.tsx";
import type { Sitting } from "./sitting.ts";
import { finishLesson } from "./tutorial.tsx";

export type Remark = Moment & { hint?: Schemas["Hint"]; blocked?: string; asksToPass?: boolean };

const isFor = (one: Moment | undefined, now: Moment | undefined) =>
  one !== undefined && one.turn === now?.turn && one.roll === now.roll && one.seat === now.seat;

export const toggled = (colors: string[], color: string) =>
  colors.includes(color) ? colors.filter((other) => other !== color) : [...colors, color];

/** The marks that the player is choosing for the open decision, up to sending them. */
export class Choice {
  readonly decision;
  readonly pending;
  readonly colors: string[];
  readonly marks: Option[];
  readonly isOpen: boolean;
  readonly remark?: Remark;
  private moment?: Moment;

  constructor(private view: GameView, private sitting: Sitting) {
    const decision = this.decision = view.you.decision;
    const [draft, remark] = [drafts.get(view.id), sitting.remark.value];
    this.moment = decision && { turn: decision.turn, roll: decision.roll, seat: actingAs(view) };
    this.pending = sitting.state.value.pending;
    this.colors = (this.pending ?? (isFor(draft, this.moment) ? draft : undefined))?.colors ?? [];
    this.marks = decision?.options.filter((option) => this.colors.includes(option.color)) ?? [];
    this.isOpen = Boolean(decision) && !this.pending && !sitting.moving.isBusy;
    this.remark = isFor(remark, this.moment) ? remark : undefined;
  }

  get marking(): Marking | undefined {
    const tap = this.isOpen ? (color: string) => this.tap(color) : undefined;
    return this.decision && { options: this.decision.options, chosen: this.colors, tap };
  }

  /** Chooses a die, puts it back, or says why it does not fit. */
  tap(color: string): void {
    if (this.decision?.blocked?.some((die) => die.color === color)) return this.say({ blocked: color });
    this.choose(toggled(this.colors, color));
    this.say({});
  }

  say(remark: Omit<Remark, keyof Moment>): void {
    this.sitting.remark.value = this.moment && { ...remark, ...this.moment };
  }

  async takeHint(): Promise<void> {
    const [lastTap, seat] = [this.sitting.remark.value, actingAs(this.view)];
    const hint = await sixto.call("GET /v1/games/{gameId}/hint", { gameId: this.view.id, seat });
    if (!isFor({ ...hint, seat }, this.moment)) return;
    if (lastTap === this.sitting.remark.value) this.choose(hint.colors);
    this.say({ hint });
  }

  send({ reroll }: { reroll: boolean }): void {
    this.sitting.move(this.view, reroll ? undefined : this.colors);
    finishLesson(this.view);
    this.say({});
  }

  private choose(colors: string[]): void {
    if (this.moment) drafts.set(this.view.id, { ...this.moment, colors });
  }
}
