import { observed } from "../state/storage.js";
import { Failure } from "../text/language.js";

/** Work that a tap starts: one at a time, with its failure put into words. */
export class Task {
  isBusy = false;

  /** @type {string | undefined} */
  failure;

  /** The failure is the server's verdict, so the same tap would fail again. */
  isRefused = false;

  /** The code of that verdict. */
  code = "";

  /** @param {Record<string, string>} [wording] texts for problem codes that mean something special here */
  constructor(wording = {}) {
    this.wording = wording;
    return observed(this);
  }

  forgetFailure() {
    this.failure = undefined;
    this.isRefused = false;
    this.code = "";
  }

  /** @param {() => Promise<unknown>} work */
  async run(work) {
    if (this.isBusy) return;
    this.isBusy = true;
    this.forgetFailure();
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.failure = error.explain(this.wording);
      this.isRefused = error.isFinal;
      this.code = error.code;
    } finally {
      this.isBusy = false;
    }
  }
}
