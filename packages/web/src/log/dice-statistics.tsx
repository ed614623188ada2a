import type { Statistics, Tally } from "@sumula/projections";
import { statisticsNotes, statisticsRows } from "@sumula/wording";
import { Die } from "../dice/die.tsx";
import { Panel } from "../ui/panel.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";

function Histogram({ title, tally: { dice, counts, expected } }: { title: string; tally: Tally }) {
  if (dice === 0) return null;
  const top = Math.max(expected.high, ...counts, 1);
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <ol class="histogram" style={{ "--low": expected.low / top, "--high": expected.high / top }}>
        {counts.map((count, index) => (
          <li key={index} style={{ "--share": count / top }}>
            <i />
            <Die face={index + 1} /> <b>{count}</b>
          </li>
        ))}
      </ol>
      <Paragraph
        look="hint"
        pt={`Faixa esperada: ${expected.low} a ${expected.high}`}
        en={`Expected band: ${expected.low} to ${expected.high}`}
      />
    </figure>
  );
}

export function DiceStatistics({ statistics }: { statistics: Statistics }) {
  const [header = [], ...rows] = statisticsRows(statistics, lang);
  return (
    <Panel title={say("Os dados são honestos?", "Are the dice fair?")}>
      <div class="charts">
        <Histogram title={say("Dados do programa", "The program's dice")} tally={statistics.all.program} />
        <Histogram title={say("Dados da mesa", "Table dice")} tally={statistics.all.table} />
      </div>
      {rows.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it sideways.
        <section class="statistics-table" tabIndex={0} aria-label={say("Por personagem", "By character")}>
          <table>
            <thead>
              <tr>
                {header.map((cell) => (
                  <th key={cell}>{cell}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row, index) => (
                <tr key={index}>
                  {row.map((cell, column) => (
                    <td key={column}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
      <p class="hint">{statisticsNotes(statistics, lang).join(" ")}</p>
    </Panel>
  );
}
