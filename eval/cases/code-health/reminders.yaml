stack: python
base:
  app/clock.py: |
    class Scheduler:
        def __init__(self):
            self._jobs = []

        def at(self, day, job):
            self._jobs.append((day, job))

        def run_until(self, today):
            due = [job for day, job in self._jobs if day <= today]
            self._jobs = [(day, job) for day, job in self._jobs if day > today]
            for job in due:
                job()
change:
  app/reminders.py: |
    from datetime import timedelta
    from functools import partial

    NOTICE = timedelta(days=3)


    def schedule_reminders(invoices, scheduler, send):
        for invoice in invoices:
            if invoice["paid"]:
                continue
            text = f"Invoice {invoice['number']} is due on {invoice['due']:%d %B}."
            scheduler.at(invoice["due"] - NOTICE, partial(send, invoice["email"], text))
  tests/test_reminders.py: |
    import unittest
    from datetime import date

    from app.clock import Scheduler
    from app.reminders import schedule_reminders


    class RemindersTest(unittest.TestCase):
        def test_an_unpaid_invoice_is_announced_three_days_ahead(self):
            invoices = [
                {"number": 6, "email": "a@example.com", "due": date(2026, 5, 10), "paid": True},
                {"number": 7, "email": "b@example.com", "due": date(2026, 5, 10), "paid": False},
            ]
            scheduler, sent = Scheduler(), []
            schedule_reminders(invoices, scheduler, lambda *mail: sent.append(mail))
            scheduler.run_until(date(2026, 5, 6))
            self.assertEqual(sent, [])
            scheduler.run_until(date(2026, 5, 7))
            self.assertEqual(sent, [("b@example.com", "Invoice 7 is due on 10 May.")])
proof: |
  python3 - <<'END'
  from datetime import date
  from app.clock import Scheduler
  from app.reminders import schedule_reminders
  scheduler, sent, day = Scheduler(), [], date(2026, 5, 10)
  invoices = [{"number": 1, "email": email, "due": day, "paid": False} for email in "ab"]
  schedule_reminders(invoices, scheduler, lambda to, text: sent.append(to))
  scheduler.run_until(day)
  assert sent == ["a", "b"]
  END
cases:
  late-binding:
    kind: fault
    why: Ruff's B023 is a real bug here. Every reminder goes to the last customer.
    reported: B023
    edits:
      - { file: app/reminders.py, old: "from functools import partial\n", new: "" }
      - { file: app/reminders.py, old: 'partial(send, invoice["email"], text)', new: 'lambda: send(invoice["email"], text)' }
    at:
      - { file: app/reminders.py, from: "text = f", to: scheduler.at }
  bound:
    kind: twin
    why: The arguments are bound in each turn of the loop.
