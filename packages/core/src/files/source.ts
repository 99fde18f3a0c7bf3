const ENDINGS = [
  "[cm]?[jt]s [jt]sx vue svelte astro pyi? ipynb go rs",
  "java kts? scala groovy rb php cs fs c h cc cpp hpp m mm swift dart exs? erl hs ml clj lua pl r zig",
  "sh bash zsh bats ps1 sql",
].flatMap((line) => line.split(" "));

const SOURCE = new RegExp(`\\.(${ENDINGS.join("|")})$`, "i");

/** Whether a file's name says that it is a program's source, in any common language. */
export function isSourceName(path: string): boolean {
  return SOURCE.test(path);
}
