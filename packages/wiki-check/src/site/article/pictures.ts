import type { Token } from "markdown-it";
import { readPicture } from "../../markdown/links.ts";
import { link, OUTWARD, wrap } from "../html/pieces.ts";
import { encodePath } from "../plan/addresses.ts";
import { outsideTarget } from "../plan/targets.ts";
import { escapeHtml } from "../shared/escape.ts";
import type { Context } from "./context.ts";
import { plainText } from "./tokens.ts";

/** A picture on the web becomes a link to it: reading a page must not tell another server so. */
export function renderPicture(token: Token, context: Context, isInLink: boolean): string {
  const [src, alt] = [String(token.attrGet("src")), plainText(token.children)];
  const { name } = readPicture(src, 0);
  if (name !== undefined) return image(recordedPicture(name, context), alt);
  if (/^data:image\//i.test(src)) return image(src, alt);
  const target = outsideTarget(src);
  if (isInLink || target.kind !== "outside") return escapeHtml(alt || "Picture");
  return link(target.href, escapeHtml(alt ? `Picture: ${alt}` : "Picture"), OUTWARD);
}

/** A recorded picture that is alone in its paragraph, with its title or else its description beneath it. */
export function renderLonePicture({ children }: Token, context: Context): string | undefined {
  const token = children?.length === 1 && children[0]?.type === "image" ? children[0] : undefined;
  const name = token && readPicture(String(token.attrGet("src")), 0).name;
  if (!token || name === undefined) return undefined;
  const alt = plainText(token.children);
  return renderFigure(name, alt, escapeHtml(String(token.attrGet("title") ?? alt)), context);
}

export function renderFigure(name: string, alt: string, caption: string, context: Context): string {
  const src = recordedPicture(name, context);
  // Opened by itself, anything but a bitmap could run a script or load from the web.
  const picture = /\.(png|jpe?g|gif|webp|avif)$/i.test(name) ? link(src, image(src, alt)) : image(src, alt);
  return wrap("figure", picture + wrap("figcaption", caption));
}

function recordedPicture(name: string, { root, needs }: Context): string {
  needs.add(`images/${name}`);
  return `${root}images/${encodePath(name)}`;
}

function image(src: string, alt: string): string {
  return `<img src="${escapeHtml(src)}" alt="${escapeHtml(alt)}">`;
}
