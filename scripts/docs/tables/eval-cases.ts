import { loadCases } from "../../../eval/src/cases/load.ts";
import { PASS_NAMES } from "../../../eval/src/passes.ts";
import { table } from "../markdown.ts";

export function generate(): string {
  const cases = loadCases();
  const row = (name: string, own: typeof cases): string[] => [
    name,
    ...["fault", "twin", "tempting"].map((kind) => String(own.filter((one) => one.kind === kind).length)),
  ];
  const rows = PASS_NAMES.map((pass) =>
    row(
      `\`${pass}\``,
      cases.filter((one) => one.pass === pass),
    ),
  );
  return table(["Pass", "Planted faults", "Clean twins", "Tempting non-faults"], [...rows, row("all", cases)]);
}
