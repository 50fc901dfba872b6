// What a typed code or a pasted link means.

const GROUP_CODE_LENGTH = 10;
const SIGN_UP_CODE_LENGTH = 12;

export const lettersOf = (typed: string) => typed.replace(/[^\p{L}\p{N}]/gu, "");

/** `typed` is a code, or a message with an invitation's link in it. */
export const codeIn = (typed: string) =>
  lettersOf(typed.match(/\/(?:join|group|group-invite|welcome)\/([a-z\d-]+)/i)?.[1] ?? typed);

export const isGroupCode = (code: string) => lettersOf(code).length === GROUP_CODE_LENGTH;

/** The operator's, which leads to no game and no group. */
export const isSignUpCode = (code: string) => lettersOf(code).length === SIGN_UP_CODE_LENGTH;

export const invitationAddress = (code: string) =>
  `#/${isGroupCode(code) ? "group-invite" : "join"}/${encodeURIComponent(code)}`;
