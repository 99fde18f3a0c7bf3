import { isMapping } from "@jig/core/internal";
import { parse as parseToml } from "smol-toml";

/** A kind of file that defines scripts. */
export interface ScriptKind {
  file: RegExp;
  /** What each script does, by its name. It throws on a file that cannot be parsed. */
  scriptsIn: (text: string) => Map<string, string>;
  /** Finds the commands that run scripts. The first group holds their names, with spaces between. */
  command: RegExp;
}

export const SCRIPT_KINDS: ScriptKind[] = [
  {
    file: /(?:^|\/)package\.json$/,
    scriptsIn: (text) => tableAt(JSON.parse(text), "scripts"),
    command:
      /\b(?:(?:npm|pnpm|yarn|bun) run(?:-script)? (?:-\S+ )*|npm (?=(?:test|start|stop|restart)\b)|(?:pnpm|yarn) (?!(?:install|add|publish|pack|version|audit)\b))([\w:.-]*\w)/g,
  },
  {
    file: /(?:^|\/)package\.json$/,
    scriptsIn: (text) => tableAt(JSON.parse(text), "bin"),
    command: /(?:^\s*(?:\$ )?|\bnpx )([\w-]+) (?![=:(])/g,
  },
  {
    file: /(?:^|\/)pyproject\.toml$/,
    scriptsIn(text: string): Map<string, string> {
      const settings = parseToml(text);
      return new Map([...tableAt(settings, "project", "scripts"), ...tableAt(settings, "tool", "poetry", "scripts")]);
    },
    command: /(?:^\s*(?:\$ )?|\b(?:uv|poetry|pdm) run )([\w-]+) (?![=:(])/g,
  },
  {
    file: /(?:^|\/)composer\.json$/,
    scriptsIn: (text) => tableAt(JSON.parse(text), "scripts"),
    command: /\bcomposer (?:run(?:-script)? )?([\w:-]+)/g,
  },
  {
    file: /(?:^|\/)(?:GNUmakefile|[Mm]akefile|[^/]+\.mk)$/,
    scriptsIn: (text) => rulesIn(text, /^([\w./-][\w./ -]*)::?(?![:=])/),
    command: /(?:^\s*(?:\$ |sudo |\w+=\S* )*|[&;] *)make((?: +[\w./=-]+)+)/g,
  },
  {
    file: /(?:^|\/)\.?[Jj]ustfile$/,
    scriptsIn: (text) => rulesIn(text, /^(?:alias ([\w-]+)|@?([\w-]+)(?: [^:]*)?:(?!=))/),
    command: /(?:^\s*(?:\$ )?|[&;] *)just ([\w-]+)/g,
  },
];

function tableAt(value: unknown, ...keys: string[]): Map<string, string> {
  const table = keys.reduce((inner, key) => (isMapping(inner) ? inner[key] : undefined), value);
  return new Map(Object.entries(isMapping(table) ? table : {}).map(([name, body]) => [name, JSON.stringify(body)]));
}

/** A rule is a line that the pattern matches, and the indented lines below it. */
function rulesIn(text: string, head: RegExp): Map<string, string> {
  return new Map(
    text.split(/\n(?=\S)/).flatMap((rule) => {
      const [first = "", ...body] = rule.trimEnd().split("\n");
      const match = head.exec(first);
      const names = (match?.[1] ?? match?.[2] ?? "").split(" ").filter(Boolean);
      return names.map((name) => [name, body.join("\n") || first.slice(match?.[0].length)] as const);
    }),
  );
}
