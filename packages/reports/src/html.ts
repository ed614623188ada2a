import { evolve, type GameState, type Lang, running } from "@sumula/domain";
import { gameOf } from "@sumula/journal";
import {
  type Passage,
  type Reading,
  type Statistics,
  standingCommits,
  statisticsOf,
  storyOf,
} from "@sumula/projections";
import { describeEvents, type Line, sessionLine, statisticsNotes, statisticsRows } from "@sumula/wording";
import { klona } from "klona/json";
import { Charts } from "./charts.ts";
import { escaped, marked } from "./markup.ts";
import type { ReportOptions } from "./options.ts";
import { pageStyle } from "./page-style.ts";
import { type DisputeReport, disputeReportsOf, receiptAt, titles, verifyCall } from "./sections.ts";

function passageHtml(passage: Passage, lang: Lang): string {
  if (passage.kind === "session") return `<h3>${marked(sessionLine(passage, lang))}</h3>\n`;
  const told = describeEvents(passage.events, passage.names, lang);
  const opening = told.some(({ level }) => level === "deed") ? "deed" : "detail";
  const first = told.findIndex(({ level }) => level === opening);
  const lines = told.map(({ level, line }, index) => {
    if (level === "scene") return `<h4>${marked(line)}</h4>\n`;
    if (level === "narration") return `<blockquote>${marked(line)}</blockquote>\n`;
    return `<p class="${level}">${index === first ? `<span class="at">@${passage.action}</span> ` : ""}${marked(line)}</p>\n`;
  });
  return lines.join("");
}

/** The story, with each encounter's charts after its last action. */
async function* storyHtml(reading: Reading, lang: Lang): AsyncGenerator<string> {
  const { log, as } = reading;
  let game: GameState | undefined;
  let charts: Charts | undefined;
  /** The charts follow each commit, and so need the commits as they go by on their way to the story. */
  async function* charted() {
    for await (const commit of standingCommits(reading)) {
      yield commit;
      game ??= klona(gameOf(await log.positionAt(commit.n - 1), as));
      const wasRunning = running(game);
      for (const event of commit.events) evolve(game, event);
      if (!game.encounter || !(wasRunning || running(game))) continue;
      charts ??= new Charts(as, lang);
      charts.add(game, game.encounter);
    }
    game = undefined;
  }
  for await (const passage of storyOf(reading, charted())) {
    yield passageHtml(passage, lang);
    if (!charts || passage.kind !== "action" || (game && running(game))) continue;
    yield charts.draw();
    charts = undefined;
  }
  if (charts) yield charts.draw();
}

const section = (title: string, lines: Line[]) =>
  lines.length > 0 ? `<h4>${title}</h4><ul>${lines.map((line) => `<li>${marked(line)}</li>`).join("")}</ul>` : "";

const disputeHtml = ({ title, roll, history, consequences }: DisputeReport, lang: Lang) =>
  `<article><h3>${marked(title)}</h3>${roll ? `<p>${marked(roll)}</p>` : ""}` +
  section({ pt: "Histórico", en: "History" }[lang], history) +
  section({ pt: "Antes → depois", en: "Before → after" }[lang], consequences) +
  "</article>\n";

function statisticsHtml(statistics: Statistics, lang: Lang): string {
  const [header = [], ...rows] = statisticsRows(statistics, lang);
  const head = header.map((cell) => `<th scope="col">${escaped(cell)}</th>`).join("");
  const body = rows.map(
    ([name = "", ...cells]) =>
      `<tr><th scope="row">${escaped(name)}</th>${cells.map((cell) => `<td>${escaped(cell)}</td>`).join("")}</tr>\n`,
  );
  const table = `<div class="scroll" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>\n${body.join("")}</tbody></table></div>`;
  const notes = statisticsNotes(statistics, lang).map((note) => `<li>${escaped(note)}</li>`);
  return `${rows.length > 0 ? table : ""}<ul class="dim">${notes.join("")}</ul>\n`;
}

/** One page that needs no script and fetches nothing; its policy forbids both. */
export async function* html(reading: Reading, options: ReportOptions): AsyncGenerator<string> {
  const { as, lang } = options;
  const parts = ["story", "disputes", "dice", "receipt"] as const;
  const heading = (part: (typeof parts)[number]) => `<h2 id="${part}">${titles[part][lang]}</h2>\n`;
  yield `<!doctype html>
<html lang="${{ pt: "pt-BR", en: "en" }[lang]}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Súmula · ${titles[as][lang]}</title>
<style>${pageStyle}</style>
</head>
<body>
<header><h1>Súmula</h1><p>${titles[as][lang]}</p>
<nav>${parts.map((part) => `<a href="#${part}">${titles[part][lang]}</a>`).join(" ")}</nav></header>
<main>
${heading("story")}`;
  yield* storyHtml(reading, lang);
  yield heading("disputes");
  let disputes = 0;
  for await (const one of disputeReportsOf(reading, lang)) {
    disputes++;
    yield disputeHtml(one, lang);
  }
  if (disputes === 0) yield `<p>${titles.noDisputes[lang]}</p>\n`;
  yield heading("dice") + statisticsHtml(await statisticsOf(reading), lang);
  const call = escaped(verifyCall(await receiptAt(reading), lang));
  yield `${heading("receipt")}<p>${titles.keepReceipt[lang]}</p><code>${call}</code>\n</main>\n</body>\n</html>\n`;
}
