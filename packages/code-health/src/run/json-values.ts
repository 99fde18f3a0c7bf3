/** Each one costs a scan of the rest of the text. */
const MOST_UNCLOSED = 20;

/** The JSON arrays and objects that begin a line, among whatever else a tool and its wrappers print. */
export function jsonValues(text: string): unknown[] {
  const whole = parse(text);
  if (whole !== undefined) return [whole];
  const values: unknown[] = [];
  const opening = /^\ufeff?[[{]/gm;
  let unclosed = 0;
  while (unclosed < MOST_UNCLOSED && opening.test(text)) {
    // ruff ends its report with no newline, so the next tool's begins on the same line.
    for (let start = opening.lastIndex - 1; text[start] === "[" || text[start] === "{"; start = opening.lastIndex) {
      const end = endOfValue(text, start);
      if (end === undefined) unclosed++;
      const value = end === undefined ? undefined : parse(text.slice(start, end));
      if (end === undefined || value === undefined) break;
      values.push(value);
      opening.lastIndex = end;
    }
  }
  return values;
}

function endOfValue(text: string, start: number): number | undefined {
  let depth = 0;
  let isInString = false;
  for (let i = start; i < text.length; i++) {
    const character = text[i];
    if (isInString) {
      if (character === "\\") i++;
      else if (character === "\n") return i;
      else if (character === '"') isInString = false;
    } else if (character === '"') isInString = true;
    else if (character === "[" || character === "{") depth++;
    else if ((character === "]" || character === "}") && --depth === 0) return i + 1;
  }
  return undefined;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
