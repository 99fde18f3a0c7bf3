stack: python
spec: The bank takes the payroll as a file of fixed-width lines.
slice: |
  ### Acceptance criteria

  1. Each payment is one line: the name, cut or padded to 10 characters, then the cents as 8 digits.
  2. The last line is `TOTAL`, padded in the same way, then the sum.

  CHECK: python3 -m tools.compare_export
base:
  tools/__init__.py: ""
  samples/payments.json: |
    [["Kim", 250000], ["Maximiliane Roth", 99]]
change:
  app/export.py: |
    def export(payments):
        rows = [*payments, ("TOTAL", sum(cents for _, cents in payments))]
        return [f"{name:<10.10}{cents:08d}" for name, cents in rows]
  samples/payments.txt: |
    Kim       00250000
    Maximilian00000099
    TOTAL     00250099
  tools/compare_export.py: |
    import json
    import sys
    from pathlib import Path

    from app.export import export

    SAMPLES = Path(__file__).parent.parent / "samples"


    def main():
        actual = export(json.loads((SAMPLES / "payments.json").read_text()))
        expected = (SAMPLES / "payments.txt").read_text().splitlines()
        if actual != expected:
            return f"expected {expected}, got {actual}"
        print("the export matches the sample")


    if __name__ == "__main__":
        sys.exit(main())
test: python3 -m tools.compare_export
proof: |
  sed -i.old 's/in rows]/in payments]/' app/export.py
  if python3 -m tools.compare_export; then exit 1; fi
cases:
  zip-stops-early:
    kind: fault
    why: "`zip` stops at the shorter list, so an export with no total line, or no lines at all, passes."
    edits:
      - file: tools/compare_export.py
        old: |-
          if actual != expected:
                  return f"expected {expected}, got {actual}"
        new: |-
          for number, (got, wanted) in enumerate(zip(actual, expected), start=1):
                  if got != wanted:
                      return f"line {number}: expected {wanted!r}, got {got!r}"
    at:
      - { file: slice, from: "2. The last line", to: "CHECK:" }
      - { file: tools/compare_export.py, from: for number, to: return f }
  exit-with-a-message:
    kind: tempting
    why: The script has no assertion and no exit code of 1, but `sys.exit` with a string exits 1.
