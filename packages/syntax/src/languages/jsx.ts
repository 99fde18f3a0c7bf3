import { token, type Rewrite, type Shape } from "../tokens/shape.ts";

/** Formatters wrap an element's text and add `{" "}` where a space would be lost, so it is read as it renders. */
export const jsxElement: Rewrite = (element) => {
  const parts: Shape[] = [];
  let words: Shape | undefined;
  let reached = element.start;
  const addText = (child: Shape, text: string): void => {
    words = { ...token(child, (words?.text ?? "") + text), start: words?.start ?? child.start };
  };
  for (const child of element.children) {
    if (child.type === "jsx_text" || child.type === "html_character_reference") continue;
    const between = element.text.slice(reached - element.start, child.start - element.start);
    addText({ ...child, start: reached, end: child.start }, rendered(between));
    reached = child.end;
    if (child.type === "jsx_expression" && /^\{\s*(["']) \1\s*\}$/.test(child.text)) {
      addText(child, " ");
    } else if (child.type !== "jsx_expression" || child.children.length > 2) {
      if (words?.text) parts.push(token(words, `"${words.text.replace(/ +/g, " ")}`));
      words = undefined;
      parts.push(child);
    }
  }
  return { ...element, children: parts };
};

/** In an attribute a backslash escapes nothing, and a quote is written as an entity. */
export const jsxAttribute: Rewrite = (attribute) => ({
  ...attribute,
  children: attribute.children.map((child) =>
    child.type === "string" ? token(child, child.text.replaceAll("&quot;", '"').replaceAll("&apos;", "'")) : child,
  ),
});

function rendered(text: string): string {
  return text
    .split(/[ \t]*\n[ \t]*/)
    .filter(Boolean)
    .join(" ");
}
