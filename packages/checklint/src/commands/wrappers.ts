import { byCommand, list } from "./names.ts";

export interface Wrapper {
  commands: string[];
  /** A `runner` finds its command in a project's environment. A `container` has other files than ours. */
  kind: "system" | "runner" | "container";
  /** The flags that take the next word as their value. */
  valued?: string;
  /** The flags that take none. With this list, a flag that is in neither leaves the command unknown. */
  switches?: string;
  /** The flags under which it leaves its command running, and exits 0. */
  detaching?: string;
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
  --find-links --exclude-newer --prerelease --python-platform --cache-dir --config-file --color --link-mode --index-strategy
  --keyring-provider --fork-strategy -C --config-setting -P --upgrade-package --reinstall-package --refresh-package
  --no-binary-package --no-build-package --python-preference --allow-insecure-host -c --constraints --overrides`;
const UV_SWITCHES = `--frozen --locked --isolated --offline --active --exact --dev --only-dev --all-extras --all-groups
  --all-packages --script -s --module -m --refresh --reinstall --upgrade -U -n --native-tls --preview --compile-bytecode
  --managed-python`;
/** Every wrapper's. So is any that begins with `--no-`. */
const SWITCHES = "-q --quiet -v --verbose -s --silent -y --yes --";
const DOCKER = `-e --env --env-file -u --user -w --workdir -v --volume -p --publish --name --network --platform --mount
  -l --label --index -f --file --cpus -m --memory --shm-size --gpus --add-host --cap-add --cap-drop --device --dns -h
  --hostname --ipc --pid --pull --restart --security-opt --tmpfs --ulimit --userns --volumes-from --link --net --profile
  --project-name --project-directory --context -H --host --group-add --log-driver --runtime`;
const DOCKER_SWITCHES = `--rm -i -t -it -ti -T -P --interactive --tty --init --privileged --read-only --build
  --service-ports --use-aliases --remove-orphans --quiet-pull`;

export const NPM_VALUED = `--loglevel --registry --cache --userconfig --node-options --reporter --color-depth --tag
  --workspace-concurrency --mutex --network-timeout --cache-folder`;
const NPX_SWITCHES = "--no --bun --offline --prefer-offline --prefer-online --ignore-scripts --ignore-existing";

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
  {
    commands: ["uv run", "uv tool run", "uvx"],
    kind: "runner",
    valued: UV,
    switches: UV_SWITCHES,
    folder: "--directory",
    hasTasks: true,
  },
  {
    commands: ["poetry run", "pipenv run", "pdm run", "hatch run", "rye run"],
    kind: "runner",
    valued: "-e --env -P --project -p --venv",
    folder: "-C --directory",
    switches: "",
    hasTasks: true,
  },
  {
    commands: ["pipx run"],
    kind: "runner",
    valued: "--spec --python -i --index-url --pip-args",
    switches: "--pypackages --editable",
  },
  {
    commands: ["pixi run"],
    kind: "runner",
    valued: "-e --environment --manifest-path",
    switches: "--frozen --locked --clean-env",
    hasTasks: true,
  },
  {
    commands: ["conda run", "mamba run", "micromamba run"],
    kind: "runner",
    valued: "-n --name -p --prefix",
    folder: "--cwd",
    switches: "--live-stream",
  },
  { commands: ["python -m", "py -m"], kind: "runner", valued: "-W -X" },
  {
    commands: ["npm exec"],
    kind: "runner",
    valued: `--package ${NPM_VALUED}`,
    switches: NPX_SWITCHES,
    opaque: "-c --call -w",
  },
  {
    commands: ["npx", "bunx", "bun x"],
    kind: "runner",
    valued: `-p --package ${NPM_VALUED}`,
    switches: NPX_SWITCHES,
    opaque: "-c --call -w",
  },
  {
    commands: ["pnpm exec", "pnpm dlx", "yarn exec", "yarn dlx"],
    kind: "runner",
    valued: `-p --package ${NPM_VALUED}`,
    switches: "",
    opaque: "-c -r --recursive",
  },
  { commands: ["bundle exec", "composer exec"], kind: "runner" },
  { commands: ["dotenv"], kind: "runner", valued: "-e -v -c -f" },
  { commands: ["nyc", "c8"], kind: "runner", valued: "-r --reporter", opaque: "--check-coverage --100" },
  {
    commands: ["docker run", "docker exec", "docker compose run", "docker compose exec", "podman run", "podman exec"],
    kind: "container",
    valued: DOCKER,
    switches: DOCKER_SWITCHES,
    opaque: "--entrypoint",
    detaching: "-d --detach -dit -itd -dt -td -di -id",
    operands: 1,
  },
];

const wrappersOf = byCommand(
  WRAPPERS.flatMap((wrapper) =>
    wrapper.commands.map(list).map(([program = "", ...subcommands]) => ({ wrapper, commands: [program], subcommands })),
  ),
);

export interface Wrapped {
  wrapper: Wrapper;
  /** Where its command starts in the argument list. Past the end for a detached container that is given none. */
  start: number;
  folder?: string;
  /** The flag that detaches it. */
  detachedBy?: string;
  /** A flag that we do not know, and whose value may be what we took for the command. */
  unknownFlag?: string;
}

export function unwrap(argv: readonly string[]): Wrapped | undefined {
  return wrappersOf(argv)
    .map(({ entry }) => skipOptions(entry.wrapper, entry.subcommands, argv))
    .find(Boolean);
}

/** Options may stand before a subcommand too, as in `python -u -m` and `docker compose -f ci.yml run`. */
function skipOptions(wrapper: Wrapper, subcommands: string[], argv: readonly string[]): Wrapped | undefined {
  const has = (flags: string | undefined, flag: string): boolean => list(flags ?? "").includes(flag);
  const awaited = [...subcommands];
  let { operands = 0 } = wrapper;
  const found: Omit<Wrapped, "start"> = { wrapper };
  for (let index = 1; index < argv.length; index++) {
    const word = argv[index] ?? "";
    const [flag = "", attached] = word.split(/=(.*)/s);
    const isUnknown =
      wrapper.switches !== undefined &&
      /^-(?!-no-)[^=]*$/.test(word) &&
      !has(`${SWITCHES} ${wrapper.switches}`, word) &&
      /^[^-]/.test(argv[index + 1] ?? "-");
    if (has(wrapper.opaque, flag)) return undefined;
    if (word === awaited[0]) awaited.shift();
    else if (has(wrapper.detaching, word)) found.detachedBy = word;
    else if (has(wrapper.folder, flag)) found.folder = attached ?? argv[++index];
    else if (has(wrapper.valued, word)) index++;
    else if (isUnknown && awaited.length > 0) index += Number(argv[index + 1] !== awaited[0]);
    else if (isUnknown) found.unknownFlag ??= word;
    else if (awaited.length > 0 && !word.startsWith("-")) return undefined;
    else if (!/^(-|\w+=)/.test(word) && operands-- === 0) {
      // With no word after it, the command is no flag's value.
      const isLast = argv.slice(index + 1).every((one) => one.startsWith("-"));
      return { ...found, start: index, ...(isLast && { unknownFlag: undefined }) };
    }
  }
  return found.detachedBy && awaited.length === 0 ? { ...found, start: argv.length } : undefined;
}
