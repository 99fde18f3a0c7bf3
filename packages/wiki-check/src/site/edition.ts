/** How the sites of `build`, `publish` and `user` differ. */
export interface Edition {
  /** Internal pages and groups, citations, cited code, source views and Markdown copies. */
  showsInternals: boolean;
  /** Written for a web host: it has a sitemap, and cannot link to the project's files by path. */
  isHosted: boolean;
  /** What follows a folder's address in a link. Only a server can do without the file's name. */
  indexName: "index.html" | "";
}

export const EDITIONS = {
  build: { showsInternals: true, isHosted: false, indexName: "index.html" },
  publish: { showsInternals: true, isHosted: true, indexName: "" },
  user: { showsInternals: false, isHosted: true, indexName: "index.html" },
} as const satisfies Record<string, Edition>;
