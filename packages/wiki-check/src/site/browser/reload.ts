// `wiki serve` adds this to each page that it sends. It is in no built site.
import { STATUS_PATH, type ServerStatus } from "../shared/server-status.ts";
import { element } from "./page.ts";

const shownBuild = document.currentScript?.dataset.build;
const reason = element("span");
const notice = element(
  "p",
  { className: "notice stopped", role: "alert" },
  element("strong", {}, "The build stopped. "),
  reason,
);

// A connection held open by each tab would use up the six that a browser allows to one server.
async function poll(): Promise<void> {
  if (document.hidden) return;
  const { build, problem } = (await (await fetch(STATUS_PATH)).json()) as ServerStatus;
  // Until a build has succeeded, the page is nothing but the reason.
  const isReasonOld = build === "" && !document.body.textContent.includes(problem ?? "");
  if (build !== shownBuild || isReasonOld) location.reload();
  else if (problem === undefined || build === "") notice.remove();
  else if (!notice.isConnected || reason.textContent !== problem) {
    reason.textContent = problem;
    document.body.append(notice);
  }
}

// A server that has been stopped may come back.
setInterval(() => poll().catch(() => undefined), 500);
