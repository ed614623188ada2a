import type { Bilingual, Lang } from "@sumula/domain";

/** The page has one language. The root component sets it before it renders, and every component then renders again. */
export let lang: Lang = "pt";

export function setLanguage(chosen: Lang): void {
  lang = chosen;
}

export const say = (pt: string, en: string): string => ({ pt, en })[lang];

/** Shows a text in the page's language. `look` has the CSS classes. */
export const Paragraph = ({ pt, en, look }: Bilingual & { look?: string }) => <p class={look}>{say(pt, en)}</p>;
