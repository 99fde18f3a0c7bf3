import assert from "node:assert/strict";
import { test } from "node:test";
import { toCsv } from "../src/csv.js";

test("a customer with a comma is quoted", () => {
  const csv = toCsv([{ customer: "Bolts, Ltd", total: 12 }]);
  assert.equal(csv, 'customer,total\n"Bolts, Ltd",12');
});

test("a total of zero is written as 0", () => {
  const csv = toCsv([{ customer: "Nuts", total: 0 }]);
  assert.equal(csv, "customer,total\nNuts,0");
});
