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
    const clash = (rival: Claimant | undefined, address: string): void => {
      if (rival) throw stop(`and ${rival.name} both want the address ${address} on the site; rename one`);
    };
    clash(this.files.get(pathKey(path)) ?? this.folders.get(pathKey(path)), path);
    this.files.set(pathKey(path), claimant);
    for (const folder of foldersAbove(path)) {
      clash(this.files.get(pathKey(folder)), folder);
      this.folders.set(pathKey(folder), claimant);
    }
  }
}
