import { Stoppage } from "../../model/stoppage.ts";
import { foldersAbove, isPlainPath, pathKey } from "../files.ts";

/** Something that needs an address. */
export interface Claimant {
  /** Such as `the page a/b`. */
  name: string;
  file?: string;
  line?: number;
}

/** Who has each address of a site. Two that differ only in case are one, as they are on most laptops. */
export class Claims {
  private readonly files = new Map<string, Claimant>();
  private readonly folders = new Map<string, Claimant>();

  add(path: string, claimant: Claimant): void {
    const stop = (fault: string): Stoppage => new Stoppage(`${claimant.name} ${fault}`, claimant.file, claimant.line);
    if (!isPlainPath(path)) throw stop("has a name that cannot be an address on the site; give it a plain, short one");
    const key = pathKey(path);
    const clash = (rival: Claimant | undefined, contested: string): void => {
      if (!rival) return;
      const address = path.split("/", contested.split("/").length).join("/");
      throw stop(`and ${rival.name} both want the address ${address} on the site; rename one`);
    };
    clash(this.files.get(key) ?? this.folders.get(key), key);
    this.files.set(key, claimant);
    for (const folder of foldersAbove(key)) {
      clash(this.files.get(folder), folder);
      this.folders.set(folder, claimant);
    }
  }
}
