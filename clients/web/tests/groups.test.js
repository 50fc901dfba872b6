import assert from "node:assert/strict";
import { test } from "vitest";
import { codeIn, invitationAddress } from "../src/screens/codes/letters.ts";
import { inOrder, usualSeats } from "../src/screens/group/seating.ts";

test("a code or a pasted link leads to a game or a group by its length", () => {
  const addresses = [
    "ABCD 2345",
    "ABCD EFGH 23",
    "Join us! https://sixto.example/group/ABCDEFGH23/",
    "http://x/join/ABCD-2345",
  ];
  assert.deepEqual(
    addresses.map((typed) => invitationAddress(codeIn(typed))),
    ["#/join/ABCD2345", "#/group-invite/ABCDEFGH23", "#/group-invite/ABCDEFGH23", "#/join/ABCD2345"],
  );
});

test("one tap sets a seat for each member with an account, from two to six", () => {
  const group = (accounts) => ({ members: [...Array(accounts).fill({ hasAccount: true }), { hasAccount: false }] });
  assert.deepEqual([1, 2, 5, 12].map(group).map(usualSeats), [2, 2, 5, 6]);
});

test("games to join come first, then the player's own", () => {
  const games = [{ id: "other" }, { id: "own", yourSeat: 0 }, { id: "open", mayJoin: true }];
  assert.deepEqual(inOrder(games).map(({ id }) => id), ["open", "own", "other"]);
});
