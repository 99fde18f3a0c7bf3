stack: python
spec: A weather station logs temperatures as floats. Its sensor writes NaN for a reading that failed.
slice: |
  ### Acceptance criteria

  1. `drop_failed` removes the failed readings from a list, in place.
  2. `hourly_means` gives the mean of each full hour of six readings. An unfinished hour is left for the next run.
  3. `pages_needed` says how many pages of 24 lines a printout takes.

  CHECK: python3 -m unittest
base:
  app/logger.py: |
    class Logger:
        def __init__(self):
            self.readings = []

        def record(self, celsius):
            self.readings.append(float(celsius))
change:
  app/readings.py: |
    PER_HOUR = 6
    LINES_PER_PAGE = 24


    def drop_failed(readings):
        for index in range(len(readings) - 1, -1, -1):
            if readings[index] != readings[index]:
                del readings[index]


    def hourly_means(readings):
        """An hour whose readings all failed has the mean None."""
        means = []
        for hour in zip(*[iter(readings)] * PER_HOUR):
            good = list(hour)
            drop_failed(good)
            means.append(sum(good) / len(good) if good else None)
        return means


    def pages_needed(lines):
        return -(-lines // LINES_PER_PAGE)
  tests/test_readings.py: |
    import unittest
    from math import nan

    from app.readings import drop_failed, hourly_means, pages_needed


    class ReadingsTest(unittest.TestCase):
        def test_failed_readings_are_dropped_in_place(self):
            readings = [nan, 0.0, nan, nan, 2.5, nan]
            drop_failed(readings)
            self.assertEqual(readings, [0.0, 2.5])

        def test_only_full_hours_have_a_mean(self):
            readings = [1.0, 2.0, 3.0, nan, nan, nan] + [nan] * 6 + [9.0]
            self.assertEqual(hourly_means(readings), [2.0, None])

        def test_pages(self):
            self.assertEqual([pages_needed(lines) for lines in (0, 1, 24, 25)], [0, 1, 1, 2])
cases:
  odd-idioms:
    kind: tempting
    why: A value compared with itself, deletion inside a loop, one iterator zipped six times and a doubly negated division are all correct.
