import assert from "node:assert/strict";
import { test } from "vitest";
import { totalOf, withOtherSign } from "../src/screens/group-paper/totals.ts";
import { csvOf } from "../src/screens/group-results/csv.ts";

const HEAD = "\ufeffresult,endedAt,season,playedOn,rank,memberId,name,total,points\r\n";
const result = (ranking, more) => ({ id: "r", endedAt: "T", season: 2, mayDelete: false, ranking, ...more });

function cellFor(name) {
  const csv = csvOf([result([{ rank: 1, memberId: "m", name, total: 5, points: 10 }])], "en");
  return csv.slice(`${HEAD}"r","T",2,"paper",1,"m",`.length, -",5,10\r\n".length);
}

test("the file has a line for each member, with negative totals as numbers and no name for a former member", () => {
  const ranking = [
    { rank: 1, memberId: "m", name: "Zoë", total: 0, points: 10 },
    { rank: 2, total: -12, points: 0 },
  ];
  const lines = '"r","T",2,"phones",1,"m","Zoë",0,10\r\n"r","T",2,"phones",2,"","",-12,0\r\n';
  assert.equal(csvOf([result(ranking, { gameId: "g" })], "en-GB"), HEAD + lines);
  assert.equal(csvOf([result(ranking, { gameId: "g" })], "de"), (HEAD + lines).replaceAll(",", ";"));
  assert.equal(csvOf([], "en"), HEAD);
});

test("a name that a spreadsheet would run stays text", () => {
  for (const start of ["=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠", " ="]) {
    assert.equal(cellFor(`${start}1`), `"'${start}1"`);
  }
  assert.equal(cellFor("a;=1"), `"a;'=1"`);
  assert.equal(cellFor("a,=1"), `"a,'=1"`);
});

test("other names are only quoted", () => {
  assert.deepEqual(['Bo "B", jr', "Ann-Kathrin", "a;b"].map(cellFor), ['"Bo ""B"", jr"', '"Ann-Kathrin"', '"a;b"']);
});

test("a typed total is a whole number with any kind of minus", () => {
  assert.deepEqual(["7", " 07 ", "-12", "−12", "－１２", "-0"].map(totalOf), [7, 7, -12, -12, -12, 0]);
  for (const typed of ["", "-", "1.5", "1e3", "--1", "1-", "12345"]) assert.equal(totalOf(typed), undefined, typed);
});

test("the minus button turns the sign, also before the digits are typed", () => {
  assert.deepEqual(["", "-", "12", "−12"].map(withOtherSign), ["-", "", "-12", "12"]);
});
