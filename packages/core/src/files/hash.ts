/** 64 lower-case hex digits. */
export function sha256(data: string | Uint8Array): string {
  // Taken here, since loading it costs a quarter of Node's own start-up and most quick commands hash nothing.
  return process.getBuiltinModule("node:crypto").hash("sha256", data, "hex");
}
