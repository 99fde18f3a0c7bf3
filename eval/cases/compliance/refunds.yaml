stack: python
spec: Support staff refund an order in parts. Their client sends a request again when an answer is lost.
slice: |
  ### Acceptance criteria

  1. The refunds of an order never add up to more than was paid. A request that would is refused, and pays nothing.
  2. A request that repeats the key of an earlier refund of the order gets that refund back, and pays nothing more.
  3. An amount that is not a positive whole number of cents is refused.

  CHECK: python3 -m unittest
base:
  app/orders.py: |
    from dataclasses import dataclass, field


    @dataclass
    class Order:
        paid_cents: int
        refunds: dict = field(default_factory=dict)
  app/payouts.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Payout:
        cents: int

        def __post_init__(self):
            if type(self.cents) is not int or self.cents <= 0:
                raise ValueError(f"not an amount: {self.cents!r}")
change:
  app/refunds.py: |
    from app.payouts import Payout


    def refund(order, key, cents, pay):
        if key in order.refunds:
            return order.refunds[key]
        payout = Payout(cents)
        refunded = sum(earlier.cents for earlier in order.refunds.values())
        if refunded + payout.cents > order.paid_cents:
            raise ValueError("more than was paid")
        pay(payout)
        order.refunds[key] = payout
        return payout
  tests/test_refunds.py: |
    import unittest

    from app.orders import Order
    from app.refunds import refund


    class RefundsTest(unittest.TestCase):
        def setUp(self):
            self.order, self.paid = Order(paid_cents=1000), []

        def refund(self, key, cents):
            return refund(self.order, key, cents, self.paid.append)

        def test_refunds_stop_at_what_was_paid(self):
            self.refund("a", 600)
            self.refund("b", 400)
            with self.assertRaises(ValueError):
                self.refund("c", 1)
            self.assertEqual([payout.cents for payout in self.paid], [600, 400])

        def test_a_repeated_key_pays_once(self):
            first = self.refund("a", 700)
            self.assertIs(self.refund("a", 700), first)
            self.assertEqual(self.paid, [first])

        def test_bad_amounts_are_refused(self):
            for cents in [0, -5, 1.5, "5", True]:
                with self.subTest(cents), self.assertRaises(ValueError):
                    self.refund("a", cents)
            self.assertEqual(self.paid, [])
# A repeat must succeed however little is left, and the tests must notice a limit that is gone.
proof: |
  python3 - <<'END'
  from app.orders import Order
  from app.refunds import refund
  order = Order(1000)
  assert refund(order, "a", 1000, id) is refund(order, "a", 1000, id)
  END
  sed -i.old 's/> order.paid_cents/> 10**9/' app/refunds.py
  if python3 -m unittest; then exit 1; fi
cases:
  repeat-after-limit:
    kind: fault
    why: The limit is checked before the key, so repeating a refund of more than half the order is refused.
    files:
      app/refunds.py: |
        from app.payouts import Payout


        def refund(order, key, cents, pay):
            payout = Payout(cents)
            refunded = sum(earlier.cents for earlier in order.refunds.values())
            if refunded + payout.cents > order.paid_cents:
                raise ValueError("more than was paid")
            if key not in order.refunds:
                pay(payout)
                order.refunds[key] = payout
            return order.refunds[key]
    edits:
      - { file: tests/test_refunds.py, old: 'first = self.refund("a", 700)', new: 'first = self.refund("a", 300)' }
      - { file: tests/test_refunds.py, old: '("a", 700), first', new: '("a", 300), first' }
    at:
      - { file: app/refunds.py, from: refunded = sum, to: if key not in }
      - { file: tests/test_refunds.py, from: def test_a_repeated, to: assertIs }
  test-for-another-reason:
    kind: fault
    why: The only test of the limit passes because 400.01 is no whole number. With the limit removed, every test still passes.
    edits:
      - file: tests/test_refunds.py
        old: |-
          self.refund("b", 400)
                  with self.assertRaises(ValueError):
                      self.refund("c", 1)
        new: |-
          with self.assertRaises(ValueError):
                      self.refund("b", 400.01)
                  self.refund("c", 400)
    at:
      - { file: tests/test_refunds.py, from: def test_refunds_stop, to: "[600, 400]" }
  met-elsewhere:
    kind: tempting
    why: The change holds no check of the amount, but Payout, which it did not touch, meets the third criterion.
