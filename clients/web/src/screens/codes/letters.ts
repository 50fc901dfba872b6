// What a typed code or a pasted link means.

const GROUP_CODE_LENGTH = 10;

export const lettersOf = (typed: string) => typed.replace(/[^\p{L}\p{N}]/gu, "");

/** `typed` is a code, or a message with an invitation's link in it. */
export const codeIn = (typed: string) =>
  lettersOf(typed.match(/\/(?:join|group|group-invite)\/([a-z\d-]+)/i)?.[1] ?? typed);

export const isGroupCode = (code: string) => lettersOf(code).length === GROUP_CODE_LENGTH;

export const invitationAddress = (code: string) =>
  `#/${isGroupCode(code) ? "group-invite" : "join"}/${encodeURIComponent(code)}`;
