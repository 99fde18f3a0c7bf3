import { join } from "node:path";
import { isFile, isForeignFolder, readOpening, saysGenerated } from "@jig/core/internal";

const BUILT = /(?<!\bsrc(\/.*)?)(^|\/)(build|out|target|coverage)\/|(^|\/)(__)?generated(__)?\//;
const MACHINE_MADE = /[.-](min|bundle|generated|gen|pb)\.\w+$|_pb2(_grpc)?\.pyi?$|\.ipynb$|(^|\/)\.pnp\./;

/** Whether a person maintains a source file, so that a copy in it is theirs to remove. */
export function isHandwritten(root: string, file: string): boolean {
  if (isForeignFolder(file) || BUILT.test(file) || MACHINE_MADE.test(file) || !isFile(join(root, file))) return false;
  return !saysGenerated(readOpening(join(root, file)).toString());
}
