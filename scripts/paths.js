import { fileURLToPath } from "node:url";

/** The checkout, or the folder that the package is installed in. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url)).replace(/[\\/]$/, "");
