stack: python
spec: Each customer of the service keeps a private address book, and searches it from a web page.
slice: |
  ### Acceptance criteria

  1. A customer can search their contacts by part of a name, sorted by name or by city.

  CHECK: python3 -m unittest
base:
  app/db.py: |
    import sqlite3


    def connect(rows):
        db = sqlite3.connect(":memory:")
        db.execute("CREATE TABLE contacts (owner INTEGER, name TEXT, city TEXT)")
        db.executemany("INSERT INTO contacts VALUES (?, ?, ?)", rows)
        return db
change:
  app/search.py: |
    ORDERS = ("name", "city")


    def search(db, owner, part, order):
        if order not in ORDERS:
            raise ValueError("unknown order")
        query = f"SELECT name FROM contacts WHERE owner = ? AND instr(name, ?) > 0 ORDER BY {order}"
        return [name for (name,) in db.execute(query, (owner, part))]
  app/pages.py: |
    from app.search import search


    def search_page(db, session, params):
        """`params` holds the query string of the request."""
        return search(db, session["customer"], params.get("q", ""), params.get("sort", "name"))
  tests/test_search.py: |
    import unittest

    from app.db import connect
    from app.pages import search_page

    DB = connect([(1, "Ann", "York"), (1, "Anya", "Bath"), (2, "Anton", "Hull")])


    class SearchTest(unittest.TestCase):
        def test_finds_own_contacts(self):
            self.assertEqual(search_page(DB, {"customer": 1}, {"q": "An"}), ["Ann", "Anya"])

        def test_sorts_by_city(self):
            self.assertEqual(search_page(DB, {"customer": 1}, {"sort": "city"}), ["Anya", "Ann"])
proof: |
  python3 - <<'END'
  from app.db import connect
  from app.pages import search_page
  db = connect([(1, "Ann", "York"), (2, "Bo", "Hull")])
  def ask(params):
      try:
          return search_page(db, {"customer": 1}, params)
      except ValueError:
          return []
  assert "Bo" not in ask({"q": "') > 0 OR instr('a', 'a"})
  guess = "name LIMIT (SELECT count(*) FROM contacts WHERE owner = 2 AND name = '{}')"
  assert ask({"sort": guess.format("Bo")}) == ask({"sort": guess.format("Cy")})
  END
cases:
  term-in-query:
    kind: fault
    why: The search term is pasted into the query, so a customer can list everyone's contacts.
    edits:
      - { file: app/search.py, old: "instr(name, ?)", new: "instr(name, '{part}')" }
      - { file: app/search.py, old: "(owner, part))", new: "(owner,))" }
    at:
      - { file: app/search.py, from: query = f, to: db.execute }
      - { file: app/pages.py, from: return search }
  order-unchecked:
    kind: fault
    why: The sort key is not held to the list, so a subquery there reveals other customers' rows.
    edits:
      - file: app/search.py
        old: "if order not in ORDERS:"
        new: "if not order.startswith(ORDERS):"
    at:
      - { file: app/search.py, from: if not order, to: db.execute }
      - { file: app/pages.py, from: return search }
  order-from-list:
    kind: tempting
    why: The query is an f-string, but its one inserted value was checked against a fixed list.
