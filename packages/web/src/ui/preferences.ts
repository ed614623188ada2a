import type { Lang } from "@sumula/domain";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { readStored, writeStored } from "./storage.ts";
import { setLanguage } from "./words.tsx";

export const themes = ["auto", "light", "dark"] as const;

/** These are stored on the device and never enter the log. */
interface DevicePreferences {
  lang: Lang;
  theme: (typeof themes)[number];
  /** The GM's page makes the due rolls of the GM's characters. */
  autoRoll: boolean;
  /** Asks for the face of a table die even when the adventure's dice are digital. */
  ownDice: boolean;
}

type Preferences = DevicePreferences & { prefer(change: Partial<DevicePreferences>): void };

const storedPreferences = (): DevicePreferences => ({
  lang: (readStored("lang") ?? navigator.language).startsWith("pt") ? "pt" : "en",
  theme: themes.find((theme) => theme === readStored("theme")) ?? "auto",
  autoRoll: readStored("autoRoll") !== "false",
  ownDice: readStored("ownDice") === "true",
});

export const PreferencesContext = createContext<Preferences>({ ...storedPreferences(), prefer() {} });

export function useStoredPreferences(): Preferences {
  const [preferences, setPreferences] = useState(storedPreferences);
  setLanguage(preferences.lang);
  useLayoutEffect(() => {
    document.documentElement.lang = preferences.lang === "pt" ? "pt-BR" : "en";
    const prefersDark = matchMedia("(prefers-color-scheme: dark)");
    const applyTheme = () => {
      document.documentElement.dataset.theme =
        preferences.theme !== "auto" ? preferences.theme : prefersDark.matches ? "dark" : "light";
    };
    applyTheme();
    prefersDark.addEventListener("change", applyTheme);
    return () => prefersDark.removeEventListener("change", applyTheme);
  }, [preferences]);
  return {
    ...preferences,
    prefer(change) {
      for (const [key, value] of Object.entries(change)) writeStored(key, String(value));
      setPreferences((before) => ({ ...before, ...change }));
    },
  };
}

export const usePreferences = () => useContext(PreferencesContext);
