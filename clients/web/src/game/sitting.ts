import { batch, signal } from "@preact/signals";
import type { Game, GameState, Problem } from "sixto";
import { sixto } from "../api/sixto.ts";
import type { GameView } from "../api/types.ts";
import { withoutOpenMarks } from "../one-phone/secrecy.ts";
import { noteLobby, noteLostSeat } from "../people/lobbies.tsx";
import { noteReactions } from "../reactions/shown.tsx";
import { Task } from "../ui/task.ts";
import type { Remark } from "./choice.ts";
import { Playback } from "./playback.ts";
import { isSpent } from "./rows.ts";

/** What lasts while the player stays with one game. */
export class Sitting {
  readonly game: Game;
  readonly state = signal<GameState>({});
  readonly playback: Playback;
  readonly task = new Task();
  readonly moving = new Task();
  /** Apart from `task`, because only its own refusal rules a rematch out. */
  readonly rematching = new Task();
  readonly reacting = new Task();
  readonly sharing = new Task();
  /** What the player's last tap brought up. It lasts until the next. */
  readonly remark = signal<Remark>();
  readonly refusedMove = signal<Problem>();
  /** A player who can mark nothing more is still asked on each of their own rolls, because they might re-roll. */
  readonly isPassing = signal(false);
  /** The decision for which somebody has taken a shared phone. After a reload nobody has. */
  readonly taken = signal("");
  /** It outlasts a lost seat. */
  lastView?: GameView;

  constructor(readonly id: string, left: AbortSignal) {
    this.game = sixto.game(id);
    this.playback = new Playback(left);
    const follow = () => batch(() => this.follow());
    left.addEventListener("abort", this.game.subscribe(follow));
    document.addEventListener("visibilitychange", follow, { signal: left });
  }

  /** For that seat, or for the player. */
  act(action: "start" | "fill" | "resign" | "resume", whose?: { seat?: number; party?: boolean }): Promise<void> {
    return this.task.run(() => sixto.call(`POST /v1/games/{gameId}/${action}`, { gameId: this.id, ...whose }));
  }

  /** With no colours it is a re-roll. */
  async move(view: GameView, colors?: string[]): Promise<void> {
    this.refusedMove.value = undefined;
    this.task.forget();
    await this.moving.run(() => colors ? this.game.mark(view, colors) : this.game.reroll(view));
    if (this.moving.failure) this.isPassing.value = false;
  }

  passToTheEnd(): void {
    this.isPassing.value = true;
    this.follow();
  }

  private follow(): void {
    const state = this.game.getSnapshot();
    const view = state.view && withoutOpenMarks(state.view);
    this.state.value = { ...state, view };
    // If a move is refused, the phone may be in other hands by then.
    if (state.pending?.colors) this.taken.value = "";
    if (state.refused) this.isPassing.value = false;
    // Once a refusal is on this screen it is read, and the list of games need not point to it.
    if (state.refused && !document.hidden) {
      this.refusedMove.value = state.refused.problem;
      this.game.dismiss();
    }
    if (state.isGone) noteLostSeat(this.id);
    if (!view) return;
    this.forgetOldFailures(view, this.lastView);
    this.lastView = view;
    noteLobby(view);
    noteReactions(view);
    this.playback.follow(view);
    if (!this.isPassing.value || !view.turn) return;
    this.playback.skip();
    if (view.you.decision && !state.pending && isSpent(view)) this.move(view, []);
  }

  private forgetOldFailures(view: GameView, last: GameView | undefined): void {
    if (last && last.status !== view.status) scrollTo(0, 0);
    if (last?.status !== view.status && (view.turn || view.result)) this.task.forget();
    if (last?.rematchId !== view.rematchId) this.rematching.forget();
    if (last?.turn?.number !== view.turn?.number) this.reacting.forget();
    if (last?.watchUrl !== view.watchUrl) this.sharing.forget();
  }
}

/** The props of most parts of a game's screen. */
export interface Seated {
  view: GameView;
  sitting: Sitting;
}
