// The `--reviewer-command` behind --write-prompts and --score. Usage: node relay.js FOLDER
// It saves the Nth prompt as FOLDER/N.prompt and prints FOLDER/N.reply, or fails where there is none.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";

const folder = process.argv[2] ?? "";
let turn = 1;
while (existsSync(join(folder, `${turn}.prompt`))) turn++;
writeFileSync(join(folder, `${turn}.prompt`), await buffer(process.stdin));
if (existsSync(join(folder, `${turn}.reply`))) process.stdout.write(readFileSync(join(folder, `${turn}.reply`)));
else process.exitCode = 1;
