stack: python
base:
  app/fares.py: |
    def fare_cents(zone):
        return {"inner": 280, "outer": 420}[zone]
change:
  app/fares.py: |
    ZONE_CENTS = {"inner": 280, "outer": 420, "airport": 900}
    RIDER_PERCENT = {"adult": 100, "student": 70, "child": 50}
    OFF_PEAK_PERCENT = 80
    RETURN_PERCENT = 180


    def fare_cents(zone, rider="adult", peak=True, is_return=False):
        cents = ZONE_CENTS[zone] * RIDER_PERCENT[rider] // 100
        if not peak:
            cents = cents * OFF_PEAK_PERCENT // 100
        if is_return:
            cents = cents * RETURN_PERCENT // 100
        return cents
  tests/test_fares.py: |
    import unittest

    from app.fares import fare_cents


    class FaresTest(unittest.TestCase):
        def test_fares(self):
            self.assertEqual(fare_cents("inner"), 280)
            self.assertEqual(fare_cents("outer", "student"), 294)
            self.assertEqual(fare_cents("airport", "child", peak=False), 360)
            self.assertEqual(fare_cents("airport", is_return=True), 1620)

        def test_an_unknown_zone_is_refused(self):
            with self.assertRaises(KeyError):
                fare_cents("moon")
cases:
  nested-branches:
    kind: fault
    why: Some twenty nested branches spell out what is two look-ups and two multiplications.
    reported: "complexity: 1 function"
    files:
      app/fares.py: |
        def fare_cents(zone, rider="adult", peak=True, is_return=False):
            if zone == "inner":
                if rider == "adult":
                    if peak:
                        cents = 280
                    else:
                        cents = 280 * 80 // 100
                elif rider == "student":
                    if not peak:
                        cents = 196 * 80 // 100
                    else:
                        cents = 196
                elif rider == "child":
                    cents = 140
                    if not peak:
                        cents = 112
                else:
                    raise KeyError(rider)
                if is_return:
                    return cents * 180 // 100
                return cents
            elif zone == "outer" or zone == "airport":
                if rider == "adult":
                    if zone == "outer":
                        cents = 420 if peak else 336
                    else:
                        cents = 900 if peak else 720
                else:
                    if rider == "student":
                        if zone == "airport":
                            if peak:
                                return 1134 if is_return else 630
                            cents = 504
                        elif peak:
                            cents = 294
                        else:
                            cents = 235
                    elif rider == "child":
                        if zone == "airport":
                            cents = 450
                        else:
                            cents = 210
                        if not peak:
                            if is_return:
                                return cents * 80 // 100 * 180 // 100
                            return cents * 80 // 100
                    else:
                        raise KeyError(rider)
                if is_return:
                    cents = cents * 180 // 100
                return cents
            raise KeyError(zone)
    at:
      - { file: app/fares.py, from: def fare_cents, to: raise KeyError(zone) }
  tables:
    kind: twin
    why: The same fares, from tables.
