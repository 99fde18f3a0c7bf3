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

export function restoreTheme(): void {
  withStorage((storage) => {
    const theme = storage.getItem(KEY);
    if (theme !== null) html.dataset.theme = theme;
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
