import assert from "node:assert/strict";
import { test } from "node:test";
import { Entry } from "./page/edit/entry.js";

const form = (sort, fields = {}) => ({ sort, of: [], fields: Object.entries(fields).map(([name, inner]) => ({ name, form: inner })) });

test("a part's params take the form of its generator", () => {
  const tower = form("record", { floors: form("integer") }), names = form("names");
  const part = { ...form("record", { generator: form("text"), params: names }), generators: { tower } };
  for (const [text, expected] of [["tower", tower], ["constructor", names], [undefined, names]]) {
    const entry = new Entry({ kind: "mapping", items: [{ key: "params", kind: "mapping" }, { key: "generator", kind: "scalar", text }] }, part);
    assert.equal(entry.get("params").form, expected);
    assert.equal(entry.entries[0].form, expected);
  }
});
