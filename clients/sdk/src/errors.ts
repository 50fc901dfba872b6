import type { ServerCode } from "./generated/contract.ts";
import type { Problem } from "./types.ts";

/**
 * The server's codes, and the library's own. A later server may send others, so have a default case.
 *
 * - `offline`: no answer came from the API. A write may have arrived, and is safe to call again.
 * - `storage_failed`: the storage refused a write that was needed.
 * - `signed_in`: somebody is signed in already, whose account a sign-up or sign-in would lose.
 */
export type ErrorCode = ServerCode | "offline" | "storage_failed" | "signed_in";

export class SixtoError extends Error {
  override name = "SixtoError";
  /** Whether an earlier try of the same call may have arrived. */
  wasResent = false;

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** The server's whole answer, if it gave one. */
    readonly problem?: Problem,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get isPassing(): boolean {
    const status = this.problem?.status ?? 0;
    return this.code === "offline" || status === 429 || status >= 500;
  }
}

export const errorOf = (problem: Problem): SixtoError =>
  new SixtoError(problem.code as ErrorCode, problem.detail, problem);

export const storageFailed = (cause: unknown): SixtoError =>
  new SixtoError("storage_failed", `The storage refused a write: ${cause}`);

/** For a `catch` that deals with failed requests, and must not hide a bug. */
export function asFailure(error: unknown): SixtoError {
  if (error instanceof SixtoError) return error;
  throw error;
}
