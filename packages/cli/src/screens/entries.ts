import type { Lang } from "@sumula/domain";
import { type EntryInfo, kindNames, supportNames } from "@sumula/wording";
import { colours, escapeControls } from "../terminal.ts";
import { heading } from "./layout.ts";

const doubtful = {
  pt: "† Os números vêm de fontes que não se confirmam.",
  en: "† The figures come from sources that are not confirmed.",
};

export const entryLines = ({ name, kind, support, about, facts, ...entry }: EntryInfo, lang: Lang): string[] => [
  heading(
    escapeControls(`${name[lang]} (${kindNames[kind][lang]}${entry.pack ? `, ${supportNames[support][lang]}` : ""})`),
  ),
  ...[about[lang], facts[lang].join(" · ")].flatMap((text) => (text ? `  ${escapeControls(text)}` : [])),
  ...(entry.doubtful ? [colours.dim(`  ${doubtful[lang]}`)] : []),
];
