/** @param {string} command @param {Error} error */
export async function recover(command, error) {
  console.error(`${command}: could not grade — ${error.message}. Run \`npm run build\`.`);
  process.exitCode = 2;
}
