const SETTINGS = /^\s*---\n[^]*?\n\s*---$/m;
/** A directive or a quoted label, which stay, or else a comment. */
const COMMENT = /(%%\{\s*["']?(?:init|config|wrap)[^]*?\}%%|"[^"\n]*")|%%\{[^]*?\}%%|%%.*/g;

/** A diagram's text goes to the browser, where anyone can read what the drawing leaves out. */
export function withoutDiagramComments(text: string): string {
  return text
    .replace(SETTINGS, (yaml) => yaml.replace(/("[^"\n]*"|'[^'\n]*')|(?<!\S)#.*/g, "$1"))
    .replace(COMMENT, "$1");
}
