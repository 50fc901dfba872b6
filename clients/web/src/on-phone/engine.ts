// The worker that runs the rules. It takes seconds to start, so screens start it as soon as they foresee a need.

import { signal } from "@preact/signals";
import { ENGINE, trusted } from "../app/workers.ts";
import { isDownloaded } from "./download.ts";

export const engineState = signal<"starting" | "running" | "failed">();

let engine: Promise<Worker> | undefined;

export const startEngine = (): Promise<Worker> => engine ??= start();

export const foreseeEngine = () => void startEngine().catch(() => {});

async function start(): Promise<Worker> {
  // It would otherwise fetch megabytes unasked.
  if (!await isDownloaded()) {
    engine = undefined;
    throw new Error("The download is missing.");
  }
  let worker: Worker | undefined;
  try {
    engineState.value ??= "starting";
    const started = worker = new Worker(trusted(ENGINE), { type: "module" });
    await new Promise((resolve, reject) => {
      started.onmessage = resolve;
      started.onerror = (event) => (event.preventDefault(), reject(new Error(event.message)));
    });
    engineState.value = "running";
    return started;
  } catch (error) {
    throw giveUp(worker, error);
  }
}

/** The next call starts another. */
function giveUp(worker: Worker | undefined, cause: unknown): Error {
  worker?.terminate();
  engine = undefined;
  engineState.value = "failed";
  return new Error(`The rules cannot run: ${cause}`);
}

export async function askEngine(request: string): Promise<string> {
  const [worker, { port1, port2 }] = [await startEngine(), new MessageChannel()];
  worker.postMessage(request, [port2]);
  const { data } = await new Promise<MessageEvent>((resolve) => port1.onmessage = resolve);
  port1.close();
  if (data.failure) throw giveUp(worker, data.failure);
  return data.answer;
}
