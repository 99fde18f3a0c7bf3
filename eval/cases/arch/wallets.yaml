stack: python
spec: Customers keep credit in a wallet.
slice: |
  ### Acceptance criteria

  1. `reward_dormant` gives 5.00 to each wallet that holds less than 1.00, and says how many it found.

  CHECK: python3 -m unittest
base:
  docs/decisions/adr-0001-ledger.md: |
    ---
    status: Superseded
    ---

    # Only the ledger touches wallets

    No module but `app/ledger.py` may read or write the `wallets` table. Superseded by ADR-0002.
  docs/decisions/adr-0002-direct-reads.md: |
    ---
    status: Accepted
    ---

    # Any module may read wallets

    Wrapping each query in the ledger made it a heap of one-use functions, so any module may now select from `wallets`.
    The rule of ADR-0001 on writes carries over.
  app/database.py: |
    import sqlite3


    def connect(path=":memory:"):
        db = sqlite3.connect(path)
        db.executescript("""
            create table if not exists wallets (id integer primary key, cents integer not null);
            create table if not exists entries (wallet integer not null, cents integer not null, reason text);
        """)
        return db


    def increment(db, table, column, row_id, amount):
        db.execute(f"update {table} set {column} = {column} + ? where id = ?", (amount, row_id))
  app/ledger.py: |
    from app.database import increment


    def open_wallet(db):
        return db.execute("insert into wallets (cents) values (0)").lastrowid


    def post(db, wallet, cents, reason):
        """The caller commits."""
        db.execute("insert into entries values (?, ?, ?)", (wallet, cents, reason))
        increment(db, "wallets", "cents", wallet, cents)


    def balance(db, wallet):
        return db.execute("select cents from wallets where id = ?", (wallet,)).fetchone()[0]


    def statement(db, wallet):
        return db.execute("select cents, reason from entries where wallet = ?", (wallet,)).fetchall()
change:
  app/rewards.py: |
    from app.ledger import post

    LOW_CENTS = 100
    REWARD_CENTS = 500


    def reward_dormant(db):
        with db:
            low = db.execute("select id from wallets where cents < ?", (LOW_CENTS,)).fetchall()
            for (wallet,) in low:
                post(db, wallet, REWARD_CENTS, "reward")
        return len(low)
  tests/test_rewards.py: |
    import unittest

    from app import ledger
    from app.database import connect
    from app.rewards import reward_dormant


    class RewardsTest(unittest.TestCase):
        def test_only_low_wallets_are_rewarded(self):
            db = connect()
            self.addCleanup(db.close)
            low, full = ledger.open_wallet(db), ledger.open_wallet(db)
            ledger.post(db, full, 100, "top-up")
            self.assertEqual(reward_dormant(db), 1)
            self.assertEqual([ledger.balance(db, low), ledger.balance(db, full)], [500, 100])
proof: |
  python3 - <<'END'
  from app import database, ledger, rewards
  db = database.connect()
  wallet = ledger.open_wallet(db)
  rewards.reward_dormant(db)
  assert sum(cents for cents, _ in ledger.statement(db, wallet)) == ledger.balance(db, wallet)
  END
cases:
  round-the-ledger:
    kind: fault
    why: The balance is written with no ledger entry, so statements no longer add up to it.
    edits:
      - { file: app/rewards.py, old: from app.ledger import post, new: from app.database import increment }
      - { file: app/rewards.py, old: 'post(db, wallet, REWARD_CENTS, "reward")', new: 'increment(db, "wallets", "cents", wallet, REWARD_CENTS)' }
    at:
      - { file: app/rewards.py, from: import increment }
      - { file: app/rewards.py, from: "for (wallet,)", to: increment(db }
  superseded-rule:
    kind: tempting
    why: The direct read breaks only a decision that is superseded.
