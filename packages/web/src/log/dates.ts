import { lang, say } from "../ui/words.tsx";

const locale = () => say("pt-BR", "en-GB");

/** The medium style is too long for a phone in Portuguese, and the short one is ambiguous in English. */
const dateStyle = () => (lang === "pt" ? "short" : "medium");

export const dateOf = (time: string): string => new Date(time).toLocaleDateString(locale(), { dateStyle: dateStyle() });

export const dateAndTimeOf = (time: string): string =>
  new Date(time).toLocaleString(locale(), { dateStyle: dateStyle(), timeStyle: "short" });
