import type { Installer } from "../installer.ts";

export const rust: Installer = {
  language: "Rust",
  manifest: /^Cargo\.toml$/,
  lockFiles: ["Cargo.lock"],

  // GitHub's runners have rustup and the stable toolchain. Cargo fetches the dependencies when it first builds.
  install: ({ has }) => ({
    commands: [
      ...(has("rust-toolchain.toml") || has("rust-toolchain") ? ["rustup toolchain install"] : []),
      "rustup component add clippy",
    ],
  }),
};
