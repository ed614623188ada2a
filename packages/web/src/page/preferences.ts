import type { Lang } from "@sumula/domain";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "./storage.ts";

export const themes = ["auto", "light", "dark"] as const;

/** What belongs to one device, and never enters the log. */
interface Choices {
  lang: Lang;
  theme: (typeof themes)[number];
  /** The GM's page makes the due rolls of the GM's characters. */
  autoRoll: boolean;
  /** Asks for the face of a table die even when the adventure's dice are digital. */
  ownDice: boolean;
}

type Preferences = Choices & { prefer(change: Partial<Choices>): void };

const kept = (): Choices => ({
  lang: (recall("lang") ?? navigator.language).startsWith("pt") ? "pt" : "en",
  theme: themes.find((theme) => theme === recall("theme")) ?? "auto",
  autoRoll: recall("autoRoll") !== "false",
  ownDice: recall("ownDice") === "true",
});

export const PreferencesContext = createContext<Preferences>({ ...kept(), prefer() {} });

export function useKeptPreferences(): Preferences {
  const [choices, setChoices] = useState(kept);
  useLayoutEffect(() => {
    document.documentElement.lang = choices.lang === "pt" ? "pt-BR" : "en";
    const night = matchMedia("(prefers-color-scheme: dark)");
    const paint = () => {
      document.documentElement.dataset.theme =
        choices.theme !== "auto" ? choices.theme : night.matches ? "dark" : "light";
    };
    paint();
    night.addEventListener("change", paint);
    return () => night.removeEventListener("change", paint);
  }, [choices]);
  return {
    ...choices,
    prefer(change) {
      for (const [key, value] of Object.entries(change)) remember(key, String(value));
      setChoices((before) => ({ ...before, ...change }));
    },
  };
}

export const usePreferences = () => useContext(PreferencesContext);

export type Say = (pt: string, en: string) => string;

export function useWords(): { lang: Lang; say: Say } {
  const { lang } = usePreferences();
  return { lang, say: (pt, en) => ({ pt, en })[lang] };
}
