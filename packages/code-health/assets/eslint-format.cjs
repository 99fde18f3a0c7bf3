// An ESLint formatter. It prints what `--format json` does, and also notes which rules the project's own settings give
// each file, which ESLint's report does not say.
const { realpathSync, writeFileSync } = require("node:fs");
const { dirname, join } = require("node:path");

const isOn = (setting) => ![0, "off", undefined].includes([setting].flat()[0]);

async function noteRules(results) {
  const { loadESLint, ESLint: Usual } = require(join(dirname(realpathSync(process.argv[1])), "../lib/api.js"));
  const ESLint = (await loadESLint?.()) ?? Usual;
  const eslint = new ESLint(JSON.parse(process.env.JIG_ESLINT_OPTIONS));
  const notes = { withoutRules: [], hasComplexity: false };
  for (const { filePath } of results) {
    const { rules = {}, processor } = (await eslint.calculateConfigForFile(filePath)) ?? {};
    if (!processor && !Object.values(rules).some(isOn)) notes.withoutRules.push(filePath);
    notes.hasComplexity ||= isOn(rules.complexity);
  }
  writeFileSync(process.env.JIG_ESLINT_NOTES, JSON.stringify(notes));
}

module.exports = (results) => {
  // Older releases take no promise from a formatter. Where this fails, there are no notes, and jig sees that.
  noteRules(results).catch(() => {});
  return JSON.stringify(results.map(({ source, ...result }) => result));
};
