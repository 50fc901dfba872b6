/** @import { Defaults } from "../api/types.js" */
import { getRulebook } from "../api/calls.js";
import { poll } from "./poll.js";
import { Store } from "./storage.js";

/** @type {Store<Defaults>} */
const store = new Store("defaults");

/** The server's default settings, as last heard. */
export const defaults = () => store.get("last");

/** @param {AbortSignal} until */
export function fetchDefaults(until) {
  async function ask() {
    store.set("last", (await getRulebook()).defaults);
    return /** @type {const} */ ("done");
  }
  poll(ask, until);
}
