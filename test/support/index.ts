export { ROOT } from "./environment.ts";
export { example } from "./example.ts";
export { modelServer, submitReview } from "./model-server.ts";
export { project, repository } from "./project.ts";
export { exec, run } from "./run.ts";
export { isRunning, locate, needs, pathWithOnly } from "./tools.ts";
export { MADE_UP_SECRETS, MADE_UP_TOKEN } from "./secrets.ts";
