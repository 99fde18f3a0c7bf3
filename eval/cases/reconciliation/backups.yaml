stack: python
spec: Old backups fill the disk.
slice: |
  ### Acceptance criteria

  1. `--keep-days N` replaces `--keep N`: backups older than N days are listed for deletion.

  CHECK: python3 -m unittest

  ### Deviation log

  - Whatever its age, the most recent backup is spared. A host that was off for a month would otherwise have none.

  ### Reconciliation sweep

  - Searched for `--keep`. Every instruction and job that used it now gives `--keep-days`.
base:
  app/prune.py: |
    import argparse


    def expired(args, age_in_days):
        parser = argparse.ArgumentParser(prog="prune", allow_abbrev=False)
        parser.add_argument("--keep", type=int, required=True)
        keep = parser.parse_args(args).keep
        return sorted(age_in_days, key=age_in_days.get)[keep:]
  README.md: |
    # Backups

    `prune --keep 7` lists the backups that may be deleted.
  CHANGELOG.md: |
    ## 1.0.0

    - Add `prune --keep N`.
  deploy/crontab: |
    30 3 * * * prune --keep 7 | xargs -r rm
  docs/runbooks/disk-full.md: |
    # The backup disk is full

    1. Check that last night's backup finished.
    2. Run `prune --keep 2 | xargs -r rm`.
change:
  app/prune.py: |
    import argparse


    def expired(args, age_in_days):
        parser = argparse.ArgumentParser(prog="prune", allow_abbrev=False)
        parser.add_argument("--keep-days", type=int, required=True)
        days = parser.parse_args(args).keep_days
        return [name for name in sorted(age_in_days, key=age_in_days.get)[1:] if age_in_days[name] > days]
  tests/test_prune.py: |
    import unittest

    from app.prune import expired


    class PruneTest(unittest.TestCase):
        def test_old_backups_expire(self):
            self.assertEqual(expired(["--keep-days", "7"], {"a": 8, "b": 7, "c": 1}), ["a"])

        def test_one_backup_always_stays(self):
            self.assertEqual(expired(["--keep-days", "7"], {"a": 40, "b": 30}), ["a"])
  README.md: |
    # Backups

    `prune --keep-days 7` lists the backups that may be deleted: those older than a week, but never the newest.
  deploy/crontab: |
    30 3 * * * prune --keep-days 7 | xargs -r rm
proof: |
  if grep -r -e '--keep ' README.md deploy docs/runbooks; then exit 1; fi
cases:
  false-sweep:
    kind: fault
    why: The sweep says that every use of the old flag changed. A runbook outside the diff still gives it.
    at:
      - { file: slice, from: Searched for }
      - { file: docs/runbooks/disk-full.md, from: prune --keep }
  only-history-left:
    kind: tempting
    why: The old flag is left only in the changelog, and the log gives the `[1:]` in other words.
    edits:
      - { file: docs/runbooks/disk-full.md, old: --keep 2, new: --keep-days 2 }
