import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rootCertificates } from "node:tls";

/** Makes the folder of the whole run, and returns the function that removes it. */
export default function setUp(project) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "jig-test-")));
  project.provide("folder", folder);
  project.provide("certificates", bundleCertificates(folder));
  project.provide("isFast", project.vitest.vite.config.mode === "fast");
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** Each start of node parses NODE_EXTRA_CA_CERTS, which can take longer than a command. Only npm needs them. */
function bundleCertificates(folder: string) {
  const extra = process.env.NODE_EXTRA_CA_CERTS;
  if (!extra || !existsSync(extra)) return undefined;
  const file = join(folder, "certificates.pem");
  writeFileSync(file, [...rootCertificates, readFileSync(extra, "utf8")].join("\n"));
  return file;
}
