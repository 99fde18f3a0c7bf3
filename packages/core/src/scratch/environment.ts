import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, relative } from "node:path";
import { isInside } from "../files/paths.ts";
import { withoutModelKeys } from "../process/environment.ts";

const SEARCH_PATHS = ["PATH", "PYTHONPATH", "NODE_PATH"];

/**
 * An editable install points at the work tree by its absolute path, from a .pth file or an import hook, and from an
 * environment that may lie anywhere. Python runs this after it has read those, and it turns both kinds to the copy.
 * A test may start another Python with an environment of its own making, so this puts itself into that one too.
 */
const SITE_CUSTOMIZE = `import os, subprocess, sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec

ORIGINAL, COPY = os.environ["JIG_COPY_OF"], os.environ["JIG_COPY"]
INSTALLED = [os.path.realpath(prefix) + os.sep for prefix in (sys.prefix, sys.base_prefix)]
INSTALLED = tuple(prefix for prefix in INSTALLED if prefix.startswith(ORIGINAL + os.sep))


def moved(path):
    real = os.path.realpath(path) + os.sep
    parts = real[len(ORIGINAL):].split(os.sep)
    if not real.startswith(ORIGINAL + os.sep) or real.startswith(INSTALLED) or "site-packages" in parts:
        return path
    return os.path.join(COPY, *parts).rstrip(os.sep)


class Redirect:
    def __init__(self, finder):
        self.finder = finder

    def __getattr__(self, name):
        return getattr(self.finder, name)

    def find_spec(self, name, path=None, target=None):
        spec = self.finder.find_spec(name, path, target)
        if spec is None or not spec.has_location or moved(spec.origin) == spec.origin:
            return spec
        folder = os.path.dirname(moved(spec.origin))
        return PathFinder.find_spec(name, [os.path.dirname(folder) if spec.submodule_search_locations else folder])


def start(process, args, *others, **options):
    program = args[0] if isinstance(args, (list, tuple)) and args else args
    folder, name = os.path.split(str(program))
    if name.startswith(("python", "pytest")) or (sys.prefix != sys.base_prefix and folder.startswith(sys.prefix)):
        env = dict(os.environ if options.get("env") is None else options["env"])
        places = [place for place in str(env.get("PYTHONPATH", "")).split(os.pathsep) if place]
        if here not in places:
            env.update(JIG_COPY_OF=ORIGINAL, JIG_COPY=COPY, PYTHONPATH=os.pathsep.join([here, *places]))
            options["env"] = env
    usual_start(process, args, *others, **options)


here = os.path.dirname(__file__)
usual_start, subprocess.Popen.__init__ = subprocess.Popen.__init__, start
sys.path[:] = [moved(entry) if entry else entry for entry in sys.path if entry != here]
sys.meta_path[:] = [Redirect(f) if "editable" in repr(f).lower() else f for f in sys.meta_path]

shadowed = PathFinder.find_spec("sitecustomize")
if shadowed is not None:
    shadowed.loader.exec_module(module_from_spec(shadowed))
`;

/** An environment in which a command in a copy finds the copy's code and no model key, and changes no dependency. */
export function environmentFor(original: string, copy: string, base: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const { GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE, GIT_PREFIX, CARGO_TARGET_DIR, PWD, INIT_CWD, ...env } =
    withoutModelKeys(base);
  const toCopy = (path: string): string =>
    isAbsolute(path) && isInside(original, path) ? join(copy, relative(original, path)) : path;
  for (const name of SEARCH_PATHS) {
    // Tools that git ignores are in the work tree alone, and must stay within reach.
    const places = env[name]?.split(delimiter).map((path) => (existsSync(toCopy(path)) ? toCopy(path) : path));
    if (places) env[name] = places.join(delimiter);
  }
  const hooks = join(dirname(copy), ".jig-python");
  mkdirSync(hooks, { recursive: true });
  writeFileSync(join(hooks, "sitecustomize.py"), SITE_CUSTOMIZE);
  return {
    ...env,
    JIG_COPY: copy,
    JIG_COPY_OF: original,
    PYTHONPATH: [hooks, env.PYTHONPATH].filter(Boolean).join(delimiter),
    PYTHONDONTWRITEBYTECODE: "1",
    // These would install the copy's version of the project into the user's own environment.
    UV_NO_SYNC: "1",
    npm_config_verify_deps_before_run: "false",
    pnpm_config_verify_deps_before_run: "false",
  };
}
