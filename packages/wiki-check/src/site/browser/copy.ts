import { element } from "./page.ts";

export function addCopyButtons(): void {
  // Browsers withhold the clipboard from a site that is served over plain HTTP.
  if (!isSecureContext) return;
  for (const code of document.querySelectorAll(".code code")) {
    if (code.closest(".excerpt")) continue;
    const button = element("button", { className: "copy", ariaLive: "polite" }, "Copy");
    button.addEventListener("click", async () => {
      button.textContent = await navigator.clipboard.writeText(code.textContent.replace(/\n$/, "")).then(
        () => "Copied",
        () => "Not copied",
      );
      setTimeout(() => (button.textContent = "Copy"), 2000);
    });
    code.closest(".code")?.append(button);
  }
}
