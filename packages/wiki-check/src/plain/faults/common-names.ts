const COMMON =
  /^(?:\..*|readme|licen[cs]e|changelog|contributing|makefile|dockerfile|docker-compose|package(?:-lock)?|tsconfig|pyproject|setup|requirements|cargo|go|src|lib|bin|cmd|pkg|docs?|tests?|specs?|examples?|scripts|public|static|assets|templates|build|dist|node_modules|index|main|mod|app|server|client|config|settings|plugins?|routes?|root|utils?|__init__|__main__|foo|bar)(?:\.[\w.]+)?$/i;

/** Whether any project may have a file or folder of this name. A doc that has it may mean the reader's own. */
export function isCommonName(name: string): boolean {
  return COMMON.test(name);
}
