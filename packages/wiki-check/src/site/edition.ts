/** How the sites of `build`, `serve`, `publish` and `user` differ. */
export interface Edition {
  /** Internal pages and groups, citations, cited code, source views and Markdown copies. */
  showsInternals: boolean;
  /** Written for a web host: it has a sitemap. */
  isHosted: boolean;
  /** Only a page that is opened from a file can link to the project's other files by path. */
  reachesFiles: boolean;
  /** What follows a folder's address in a link. Only a server can do without the file's name. */
  indexName: "index.html" | "";
}

export const EDITIONS = {
  build: { showsInternals: true, isHosted: false, reachesFiles: true, indexName: "index.html" },
  serve: { showsInternals: true, isHosted: false, reachesFiles: false, indexName: "index.html" },
  publish: { showsInternals: true, isHosted: true, reachesFiles: false, indexName: "" },
  user: { showsInternals: false, isHosted: true, reachesFiles: false, indexName: "index.html" },
} as const satisfies Record<string, Edition>;
