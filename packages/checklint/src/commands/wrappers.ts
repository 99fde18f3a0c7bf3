import { byCommand, list } from "./names.ts";

export interface Wrapper {
  commands: string[];
  /** A `runner` finds its command in a project's environment. A `container` has other files than ours. */
  kind: "system" | "runner" | "container";
  /** The flags that take the next word as their value. */
  valued?: string;
  /** The flags whose value is the folder to run in. */
  folder?: string;
  /** The flags under which it does not run its command, or does not pass on its status. */
  opaque?: string;
  /** The flags under which it fails, in place of asking, where it may not run the command. */
  refusing?: string;
  /** How many words come before the command, such as the seconds of `timeout`. */
  operands?: number;
  /** It also runs tasks or scripts that the project has named. */
  hasTasks?: boolean;
}

const UV = `--with -w --with-editable --with-requirements --python -p --group --no-group --only-group --extra --no-extra
  --package --project --env-file --index --from --resolution --default-index -i --index-url --extra-index-url -f
  --find-links --exclude-newer --prerelease --python-platform --cache-dir --config-file --color`;
const DOCKER = `-e --env --env-file -u --user -w --workdir -v --volume -p --publish --name --network --platform --mount
  -l --label --index -f --file`;

/** Programs that run another one and exit with its status. */
export const WRAPPERS: Wrapper[] = [
  { commands: ["env"], kind: "system", valued: "-u --unset", folder: "-C --chdir", opaque: "-S --split-string" },
  { commands: ["timeout", "gtimeout"], kind: "system", valued: "-k --kill-after -s --signal", operands: 1 },
  { commands: ["time"], kind: "system", valued: "-f --format -o --output" },
  { commands: ["nice"], kind: "system", valued: "-n --adjustment" },
  { commands: ["stdbuf"], kind: "system", valued: "-i -o -e" },
  { commands: ["nohup", "chronic", "unbuffer", "cross-env"], kind: "system" },
  { commands: ["command"], kind: "system", opaque: "-v -V" },
  {
    commands: ["sudo"],
    kind: "system",
    valued: "-u --user -g --group",
    folder: "-D --chdir",
    opaque: "-l -v -b",
    refusing: "-n --non-interactive",
  },
  {
    commands: ["xargs"],
    kind: "system",
    valued: "-I -n --max-args -P --max-procs -L -d --delimiter -a --arg-file -s -E",
  },
  { commands: ["xvfb-run"], kind: "system", valued: "-s --server-args -n --server-num -e -f" },
  { commands: ["uv run", "uv tool run", "uvx"], kind: "runner", valued: UV, folder: "--directory", hasTasks: true },
  { commands: ["poetry run", "pipenv run", "pdm run", "hatch run", "rye run"], kind: "runner", hasTasks: true },
  { commands: ["pipx run"], kind: "runner", valued: "--spec --python" },
  { commands: ["pixi run"], kind: "runner", valued: "-e --environment --manifest-path", hasTasks: true },
  { commands: ["conda run", "mamba run", "micromamba run"], kind: "runner", valued: "-n --name -p --prefix" },
  { commands: ["python -m", "py -m"], kind: "runner", valued: "-W -X" },
  { commands: ["npm exec"], kind: "runner", valued: "--package", opaque: "-c --call -w" },
  { commands: ["npx", "bunx", "bun x"], kind: "runner", valued: "-p --package", opaque: "-c --call -w" },
  {
    commands: ["pnpm exec", "pnpm dlx", "yarn exec", "yarn dlx"],
    kind: "runner",
    valued: "-p --package",
    opaque: "-c -r --recursive",
  },
  { commands: ["bundle exec", "composer exec"], kind: "runner" },
  { commands: ["dotenv"], kind: "runner", valued: "-e -v -c -f" },
  { commands: ["nyc", "c8"], kind: "runner", valued: "-r --reporter", opaque: "--check-coverage --100" },
  {
    commands: ["docker run", "docker exec", "docker compose run", "docker compose exec", "podman run", "podman exec"],
    kind: "container",
    valued: DOCKER,
    opaque: "--entrypoint -d --detach",
    operands: 1,
  },
];

const wrappersOf = byCommand(
  WRAPPERS.flatMap((wrapper) =>
    wrapper.commands.map(list).map(([program = "", ...subcommands]) => ({ wrapper, commands: [program], subcommands })),
  ),
);

/** Where the command that a wrapper runs starts in an argument list. */
export function unwrap(argv: readonly string[]): { wrapper: Wrapper; start: number; folder?: string } | undefined {
  return wrappersOf(argv)
    .map(({ entry }) => skipOptions(entry.wrapper, entry.subcommands, argv))
    .find(Boolean);
}

/** Options may stand before a subcommand too, as in `python -u -m` and `docker compose -f ci.yml run`. */
function skipOptions(wrapper: Wrapper, subcommands: string[], argv: readonly string[]): ReturnType<typeof unwrap> {
  const has = (flags: string | undefined, flag: string): boolean => list(flags ?? "").includes(flag);
  const awaited = [...subcommands];
  let { operands = 0 } = wrapper;
  let folder: string | undefined;
  for (let index = 1; index < argv.length; index++) {
    const word = argv[index] ?? "";
    const [flag = "", attached] = word.split(/=(.*)/s);
    if (has(wrapper.opaque, flag)) return undefined;
    if (word === awaited[0]) awaited.shift();
    else if (has(wrapper.folder, flag)) folder = attached ?? argv[++index];
    else if (has(wrapper.valued, word)) index++;
    else if (awaited.length > 0 && !word.startsWith("-")) return undefined;
    else if (!/^(-|\w+=)/.test(word) && operands-- === 0) return { wrapper, start: index, folder };
  }
  return undefined;
}
