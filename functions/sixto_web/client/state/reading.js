import { Refusal } from "../api/http.js";
import { poll } from "./poll.js";
import { observed } from "./storage.js";

/**
 * What a screen reads when it opens. It asks until the server has answered or refused.
 * @template Answer
 * @param {() => Promise<Answer>} ask
 * @param {AbortSignal} until
 * @param {(answer: Answer) => boolean | undefined} [isUnfinished]
 */
export function reading(ask, until, isUnfinished) {
  /** @type {{ answer?: Answer | undefined, refusal?: Refusal | undefined }} */
  const state = observed({});
  poll(async () => {
    try {
      const answer = await ask();
      Object.assign(state, { answer, refusal: undefined });
      return isUnfinished?.(answer) ? "same" : "done";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      Object.assign(state, { answer: undefined, refusal: error });
      return "done";
    }
  }, until);
  return state;
}
