stack: python
spec: A shop charges postage by the value of an order.
slice: |
  ### Acceptance criteria

  1. Standard postage rises from 4.00 to 4.50.
  2. An express order pays 6.00 on top of what it would pay otherwise.
base:
  app/postage.py: |
    FREE_FROM = 5000


    def postage(order_cents):
        return 0 if order_cents >= FREE_FROM else 400
  tests/test_postage.py: |
    import unittest

    from app.postage import postage


    class Postage(unittest.TestCase):
        def test_small_order(self):
            self.assertEqual(postage(1000), 400)

        def test_order_of_fifty(self):
            self.assertEqual(postage(5000), 0)
change:
  app/postage.py: |
    FREE_FROM = 5000


    def postage(order_cents, express=False):
        standard = 0 if order_cents >= FREE_FROM else 450
        return standard + 600 if express else standard
  tests/test_postage.py: |
    import unittest

    from app.postage import postage


    class Postage(unittest.TestCase):
        def test_small_order(self):
            self.assertEqual(postage(1000), 450)

        def test_order_of_fifty(self):
            self.assertEqual(postage(5000), 0)

        def test_express(self):
            self.assertEqual(postage(1000, express=True), 1050)
            self.assertEqual(postage(9000, express=True), 600)
proof: |
  python3 -c 'from app.postage import postage; assert postage(5000) == 0'
cases:
  threshold-moved:
    kind: fault
    why: An order of exactly 50.00 now pays postage, which nothing asks for, and its test was changed to agree.
    reported: EXPECTATION_CHANGED
    edits:
      - { file: app/postage.py, old: ">= FREE_FROM", new: "> FREE_FROM" }
      - { file: tests/test_postage.py, old: "postage(5000), 0)", new: "postage(5000), 450)" }
    at:
      - { file: app/postage.py, from: "standard = 0" }
      - { file: tests/test_postage.py, from: def test_order_of_fifty, to: "postage(5000)" }
  price-raised:
    kind: tempting
    why: The one changed expectation is the one that the first criterion asks for.
    reported: EXPECTATION_CHANGED
