/** No page can take this address: a site's own files claim it first. */
export const STATUS_PATH = "/.wiki-build/status";

/** What `wiki serve` tells an open page. */
export interface ServerStatus {
  /** Changes with each site that is built. Empty before the first. */
  build: string;
  /** Why the latest build stopped, if it did. */
  problem?: string;
}
