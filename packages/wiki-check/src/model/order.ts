/** The order of ids and paths in the stored formats. It differs from UTF-16's for characters beyond U+FFFF. */
export function byCodePoint(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

/** Orders paths a component at a time, so that `d/a/x` comes before `d/a.b`. */
export function byComponent(a: string, b: string): number {
  return byCodePoint(a.replaceAll("/", "\0"), b.replaceAll("/", "\0"));
}
