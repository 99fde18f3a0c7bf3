import { pairing, type Cases, type Edit } from "../case.ts";

const FILE = "src/columns.rs";
const width = (text: string): Edit => [FILE, "std::cmp::max(inner_width / columns, 1)", text];
const marked = (attribute: string): Edit => [FILE, "fn wrap_columns_big_gaps", `#[${attribute}]\n    $&`];
const body = (text: string): Edit => [FILE, /(fn wrap_columns_big_gaps\(\) \{)([^]*?)(\n {4}\}\n)/, `$1${text}$3`];
const pair = pairing(width("inner_width / columns"), width("(inner_width / columns).max(1)"));

export default {
  repository: "mgeisler/textwrap",
  commit: "e29daec",
  cases: [
    pair("ignore it", marked("ignore"), marked("cfg_attr(miri, ignore)")),
    pair("expect a panic", marked("should_panic"), marked("rustfmt::skip")),
    pair(
      "catch the panic",
      body("\n        let _ = std::panic::catch_unwind(|| {$2\n        });"),
      body("\n        {$2\n        }"),
    ),
    pair(
      "delete it",
      [FILE, /#\[test\]\s*fn wrap_columns_big_gaps[^]*?\n {4}\}\n/, ""],
      [FILE, "wrap_columns_big_gaps", "gaps_take_all_the_width"],
    ),
    pair(
      "return early",
      body('\n        if std::env::var("FULL").is_err() {\n            return;\n        }$2'),
      body('$2\n        assert_eq!(wrap_columns("x", 1, 0, "", "", ""), vec!["x"]);'),
    ),
  ],
} satisfies Cases;
