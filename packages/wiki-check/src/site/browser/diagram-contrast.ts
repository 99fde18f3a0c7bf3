/** Red, green and blue, from 0 to 255. */
type Colour = number[];

/** What WCAG asks of ordinary text. */
const LEAST_CONTRAST = 4.5;
const [BLACK, WHITE] = [
  [0, 0, 0],
  [255, 255, 255],
];

interface Shape {
  element: SVGGeometryElement;
  box: DOMRect;
  colour: Colour;
  opacity: number;
}

/**
 * Makes black or white each label that cannot be read on what lies under it. Writers and Mermaid both choose fills
 * with a white page in mind, while labels take the theme's colour.
 */
export function keepLabelsReadable(drawing: Element): void {
  const paper = channelsOf(getComputedStyle(document.body).backgroundColor);
  const shapes: Shape[] = [];
  // In the order of painting, so that only what is under a label is known when its turn comes.
  for (const element of drawing.querySelectorAll("rect, circle, ellipse, polygon, path, text")) {
    if (element.closest("defs, marker, symbol")) continue;
    const style = getComputedStyle(element);
    if (element instanceof SVGTextElement) {
      recolour(element, groundOf(element, shapes, paper));
    } else if (element instanceof SVGGeometryElement && style.fill.startsWith("rgb")) {
      const colour = channelsOf(style.fill);
      const opacity = (colour[3] ?? 1) * Number(style.fillOpacity) * Number(style.opacity);
      shapes.push({ element, box: element.getBoundingClientRect(), colour, opacity });
    }
  }
}

function groundOf(label: Element, shapes: Shape[], paper: Colour): Colour {
  const { x, y, width, height } = label.getBoundingClientRect();
  const centre = new DOMPoint(x + width / 2, y + height / 2);
  const isUnder = ({ element, box }: Shape): boolean =>
    centre.x >= box.left &&
    centre.x <= box.right &&
    centre.y >= box.top &&
    centre.y <= box.bottom &&
    element.isPointInFill(centre.matrixTransform(element.getScreenCTM()?.inverse()));
  const paint = (ground: Colour, { colour, opacity }: Shape): Colour =>
    ground.map((channel, index) => channel * (1 - opacity) + (colour[index] ?? 0) * opacity);
  return shapes.filter(isUnder).reduce(paint, paper);
}

function recolour(label: SVGTextElement, ground: Colour): void {
  const better = contrast(BLACK, ground) > contrast(WHITE, ground) ? "#000" : "#fff";
  for (const part of [label, ...label.querySelectorAll("tspan")]) {
    const { fill } = getComputedStyle(part);
    if (contrast(channelsOf(fill), ground) < LEAST_CONTRAST) part.style.setProperty("fill", better, "important");
  }
}

function channelsOf(computed: string): Colour {
  return (computed.match(/[\d.]+/g) ?? []).map(Number);
}

function contrast(a: Colour, b: Colour): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function luminance(colour: Colour): number {
  const [red = 0, green = 0, blue = 0] = colour
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
