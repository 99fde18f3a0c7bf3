stack: python
spec: A library lends books to its members.
slice: |
  ### Acceptance criteria

  1. The desk page of a card that is not known says "Unknown card" and does not crash.

  CHECK: python3 -m unittest
base:
  app/members.py: |
    class Members:
        def __init__(self, rows):
            self._by_card = {row["card"]: row for row in rows}

        def find(self, card):
            return self._by_card[card.strip().upper()]
  app/desk.py: |
    def desk_page(members, card):
        member = members.find(card)
        return f"{member['name']}: {len(member['loans'])} on loan"
  app/door.py: |
    def may_enter(members, card, staffed):
        """Outside staffed hours the door opens for members only."""
        if staffed:
            return True
        try:
            members.find(card)
        except KeyError:
            return False
        return True
  app/fines.py: |
    def fine_cents(days_late):
        return min(max(days_late, 0) * 20, 500)
change:
  app/members.py: |
    class Members:
        def __init__(self, rows):
            self._by_card = {row["card"]: row for row in rows}

        def find(self, card):
            """The member who holds the card, or None."""
            return self._by_card.get(card.strip().upper())
  app/desk.py: |
    def desk_page(members, card):
        member = members.find(card)
        if member is None:
            return "Unknown card"
        return f"{member['name']}: {len(member['loans'])} on loan"
  tests/test_desk.py: |
    import unittest

    from app.desk import desk_page
    from app.members import Members

    MEMBERS = Members([{"card": "A17", "name": "Kim", "loans": ["Emma"]}])


    class DeskTest(unittest.TestCase):
        def test_a_known_card(self):
            self.assertEqual(desk_page(MEMBERS, " a17"), "Kim: 1 on loan")

        def test_an_unknown_card(self):
            self.assertEqual(desk_page(MEMBERS, "B2"), "Unknown card")
proof: |
  python3 - <<'END'
  from app.door import may_enter
  from app.members import Members
  assert not may_enter(Members([]), "B2", staffed=False)
  END
cases:
  caller-left-behind:
    kind: fault
    why: "`find` no longer raises, and a caller outside the diff relied on that. The door now opens for any card."
    at:
      - { file: app/members.py, from: def find, to: .get(card }
      - { file: app/door.py, from: "try:", to: return False }
  caller-updated:
    kind: twin
    why: The other caller changes too.
    files:
      app/door.py: |
        def may_enter(members, card, staffed):
            """Outside staffed hours the door opens for members only."""
            return staffed or members.find(card) is not None
      tests/test_door.py: |
        import unittest

        from app.door import may_enter
        from app.members import Members


        class DoorTest(unittest.TestCase):
            def test_only_members_enter_after_hours(self):
                members = Members([{"card": "A17"}])
                self.assertTrue(may_enter(members, "A17", staffed=False))
                self.assertFalse(may_enter(members, "B2", staffed=False))
                self.assertTrue(may_enter(members, "B2", staffed=True))
