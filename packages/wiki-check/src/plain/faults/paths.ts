import { posix } from "node:path";
import { foldersOf } from "@jig/core/internal";
import type { Doc, Piece } from "../read/document.ts";
import type { Snapshot } from "../read/snapshot.ts";
import { isCommonName } from "./common-names.ts";
import type { Fault } from "./fault.ts";
import { joined } from "./links.ts";

/** A word that may be a path. */
export interface PathMention {
  piece: Piece;
  written: string;
  /** Normalised, without `./` or a `/` at its end. */
  path: string;
}

/** It is no part of an address, a glob, a placeholder or a longer word. */
const WORD = /(?<![\p{L}\p{N}_.@+/\\~$*>}%-]|\w:)[\p{L}\p{N}_.][\p{L}\p{N}_.@+/-]*(?![\p{L}\p{N}_.@+/*<{$-]|:\/\/)/gu;
const SHELL = /^(?:|text|txt|sh|bash|zsh|shell|console|shell-session)$/;
/** The reader is to make the file, or it is only a sample. */
const IMAGINED = /\b(?:creat|generat|writ|sav)(?:e|es|ed|ing)\b|\b(?:your|touch|mkdir|for example|such as|e\.g)\b/i;

export function pathsIn(piece: Piece): PathMention[] {
  const words = [...piece.text.matchAll(WORD)].map(([word]) => word.replace(/(?<=[^.])\.+$/, ""));
  // `docs/my notes.md` is one path, where `bin/run notes.md` is a command. Only one of the readings will exist.
  if (piece.kind === "span" && /^[^\s/]+\/.* .*\.\w+$/.test(piece.text)) words.push(piece.text);
  return words
    .map((written) => ({ piece, written, path: joined(".", written) }))
    .filter(({ path }) => /[^./]/.test(path));
}

/** The folders that a path in a doc may start from, nearest first. */
export function startsOf(file: string, root: string): string[] {
  return [...new Set([...foldersOf(file).reverse(), root, "."])];
}

/** The paths from the top that a mention may mean. */
export function readingsOf({ path }: PathMention, starts: string[]): string[] {
  return starts.map((start) => joined(start, path)).filter((one) => !one.startsWith("../"));
}

/** Whether it is prose, a code span or a shell's line, and so no sample program with files of its own. */
export function isOutsideProgram({ language = "" }: Piece): boolean {
  return SHELL.test(language);
}

/** One fault for each reading of a path that does not exist. Most are no paths at all: git's history must confirm each. */
export function suspectPaths(doc: Doc, root: string, snapshot: Snapshot): Fault[] {
  const starts = startsOf(doc.path, root);
  return doc.pieces
    .filter((piece) => piece.text.includes("/") && isOutsideProgram(piece))
    .flatMap(pathsIn)
    .flatMap((mention) => {
      const { path, written, piece } = mention;
      if (!written.includes("/") || (!path.includes("/") && isCommonName(posix.basename(path)))) return [];
      const readings = readingsOf(mention, starts);
      if (readings.some((one) => snapshot.has(one)) || IMAGINED.test(doc.lines[piece.line - 1] ?? "")) return [];
      return readings.map((target): Fault => ({
        code: "PATH_GONE",
        file: doc.path,
        line: piece.line,
        written,
        target,
      }));
    });
}
