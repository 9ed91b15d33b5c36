import { MODE_SETTING } from "../documents/chat-message";
import { applyTheme } from "../ui/interface";
import type { SettingConfig } from "./settings";
import { boot, game, isV14 } from "./state";

function showMode(mode: unknown): void {
  for (const picker of document.querySelectorAll<HTMLSelectElement>(".chat-controls select"))
    picker.value = String(mode);
}

export function registerCoreSettings(): void {
  const languages = {
    en: "English",
    ...Object.fromEntries((boot.manifest.languages ?? []).map(({ lang, name }) => [lang, name ?? lang])),
  };
  const colorScheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const settings: Record<string, Partial<SettingConfig>> = {
    [MODE_SETTING]: { type: String, default: isV14 ? "public" : "publicroll", onChange: showMode },
    language: { name: "Language", config: true, type: String, choices: languages, default: "en", requiresReload: true },
    colorScheme: { type: String, default: colorScheme, onChange: applyTheme },
    manualDice: {
      name: "Enter dice by hand",
      hint: "Asks for the faces of each roll.",
      config: true,
      type: Boolean,
      default: false,
    },
    tourProgress: { default: {} },
  };
  for (const [key, config] of Object.entries(settings)) game.settings.register("core", key, config);
}
