import { findNodeAtLocation, getNodeValue, parseTree, type ParseError } from "jsonc-parser";
import type { DataParser } from "./document.ts";

/** Comments and trailing commas are accepted, since tsconfig.json and its like have them. */
export const parseData: DataParser = (text) => {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (!root || errors.length > 0) return undefined;
  return [
    {
      value: getNodeValue(root),
      extentsOf(path) {
        const value = findNodeAtLocation(root, path);
        const node = value?.parent?.type === "property" ? value.parent : value;
        return node ? [{ start: node.offset, end: node.offset + node.length }] : [];
      },
    },
  ];
};
