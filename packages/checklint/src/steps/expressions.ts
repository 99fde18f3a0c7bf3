/** GitHub's `${{ … }}` and GitLab's `$[[ … ]]`, with the single quotes around one that stands alone in them. */
const EXPRESSION = /(?<![^\s=(])'\$\{\{(?:(?!\}\})[^])*\}\}'|\$\{\{[^]*?\}\}|\$\[\[[^]*?\]\]/g;

/**
 * CI fills its expressions in before the shell starts, so to us each is a variable. The result is as long as the text,
 * which keeps every offset. `restore` puts the expressions back into a message.
 */
export function asVariables(text: string): { shell: string; restore: (message: string) => string } {
  const originals = new Map<string, string>();
  const shell = text.replace(EXPRESSION, (expression) => {
    const isQuoted = expression.startsWith("'");
    const name = (isQuoted ? expression.slice(3, -2) : expression.slice(2, -1)).replace(/\W/g, "_");
    const variable = isQuoted ? `"\${${name}}"` : `\${${name}}`;
    originals.set(variable, expression);
    return variable;
  });
  const restore = (message: string): string =>
    message.replace(/("?)(\$\{_\w+\})("?)/g, (whole, open: string, variable: string, close: string) => {
      return originals.get(whole) ?? open + (originals.get(variable) ?? variable) + close;
    });
  return { shell, restore };
}
