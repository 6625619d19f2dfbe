import type { Settings } from './generated';
import { call } from './transport';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

class SettingsStore {
  /** Set before the first screen is shown. */
  current = $state.raw({} as Settings);

  constructor() {
    this.#applyTheme();
    systemIsDark.addEventListener('change', () => this.#applyTheme());
  }

  adopt(stored: Settings): void {
    this.current = stored;
    this.#applyTheme();
  }

  async change(changes: Partial<Settings>): Promise<void> {
    const before = this.current;
    this.adopt({ ...before, ...changes });
    await call('settings.save', this.current).catch((error: unknown) => {
      this.adopt(before);
      throw error;
    });
  }

  #applyTheme(): void {
    const { theme } = this.current;
    const dark = theme === 'dark' || (theme !== 'light' && systemIsDark.matches);
    document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  }
}

export const settings = new SettingsStore();
