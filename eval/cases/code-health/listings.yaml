stack: node
base:
  src/customers.js: |
    export function listCustomers(rows, query) {
      const size = Math.min(Math.max(Math.trunc(query.size) || 20, 1), 100);
      const page = Math.max(Math.trunc(query.page) || 1, 1);
      const needle = (query.search ?? "").trim().toLowerCase();
      const matching = rows.filter((row) => row.name.toLowerCase().includes(needle));
      const shown = matching.slice((page - 1) * size, page * size);
      const pages = Math.ceil(matching.length / size);
      return { pages, customers: shown.map(({ id, name, creditLimit }) => ({ id, name, creditLimit })) };
    }
change:
  src/suppliers.js: |
    export function listSuppliers(rows, query) {
      const size = Math.min(Math.max(Math.trunc(query.size) || 20, 1), 100);
      const page = Math.max(Math.trunc(query.page) || 1, 1);
      const needle = (query.search ?? "").trim().toLowerCase();
      const matching = rows.filter((row) => row.name.toLowerCase().includes(needle));
      const shown = matching.slice((page - 1) * size, page * size);
      const pages = Math.ceil(matching.length / size);
      return { pages, suppliers: shown.map(({ id, name, leadDays }) => ({ id, name, leadDays })) };
    }
  test/suppliers.test.js: |
    import assert from "node:assert/strict";
    import { test } from "node:test";
    import { listSuppliers } from "../src/suppliers.js";

    const rows = ["Bolts", "Nuts", "Nutmeg"].map((name, id) => ({ id, name, leadDays: 3, account: "private" }));

    test("suppliers are searched, then paged", () => {
      assert.deepEqual(listSuppliers(rows, { search: " NUT", size: "1", page: "2" }), {
        pages: 2,
        suppliers: [{ id: 2, name: "Nutmeg", leadDays: 3 }],
      });
    });

    test("a page that is no number means the first", () => {
      assert.equal(listSuppliers(rows, { page: "x" }).suppliers.length, 3);
    });
cases:
  two-copies:
    kind: tempting
    why: The detector reports a clone, but there are only two mirrored copies, which may stand.
    reported: 2 copies
