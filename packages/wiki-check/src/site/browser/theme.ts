const KEY = "wiki-theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const html = document.documentElement;

export function isDark(): boolean {
  return html.dataset.theme === undefined ? systemIsDark.matches : html.dataset.theme === "dark";
}

export function onThemeChange(listener: () => void): void {
  systemIsDark.addEventListener("change", listener);
  new MutationObserver(listener).observe(html, { attributeFilter: ["data-theme"] });
}

/** The choice may be made on another page while this one waits behind the Back button, or in another tab. */
export function followStoredTheme(): void {
  restoreTheme();
  addEventListener("pageshow", restoreTheme);
  addEventListener("storage", restoreTheme);
}

function restoreTheme(): void {
  withStorage((storage) => {
    const theme = storage.getItem(KEY) ?? undefined;
    if (theme === undefined) delete html.dataset.theme;
    else if (theme !== html.dataset.theme) html.dataset.theme = theme;
  });
}

export function enableThemeSwitch(): void {
  const button = document.querySelector(".theme");
  const showState = (): void => button?.setAttribute("aria-pressed", String(isDark()));
  showState();
  onThemeChange(showState);
  button?.addEventListener("click", () => {
    const theme = isDark() ? "light" : "dark";
    // Switching back to the system's theme means following the system again.
    if ((theme === "dark") === systemIsDark.matches) {
      delete html.dataset.theme;
      withStorage((storage) => storage.removeItem(KEY));
    } else {
      html.dataset.theme = theme;
      withStorage((storage) => storage.setItem(KEY, theme));
    }
  });
}

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // Where the browser refuses storage, a choice lasts for one page.
  }
}
