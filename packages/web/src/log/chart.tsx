import { type Series, stepsOf, valueAt } from "./series.ts";

const colours = ["#4a7dff", "#ee3745", "#12a35e", "#e08a00", "#a661f0", "#0aa5bd"];
const colourOf = (index: number) => ({ "--series": colours[index % colours.length] });

export function Chart({ title, series, length, at }: { title: string; series: Series[]; length: number; at: number }) {
  if (series.length === 0) return null;
  const top = series.flatMap(({ points }) => points).reduce((most, [, value]) => Math.max(most, value ?? 0), 1);
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <div class="plot">
        <span>{top}</span>
        <span>0</span>
        <svg viewBox={`0 0 ${length} ${top}`} preserveAspectRatio="none" aria-hidden="true">
          <path class="grid-lines" d={`M0 0H${length}M0 ${top / 2}H${length}M0 ${top}H${length}`} />
          <g transform={`matrix(1 0 0 -1 0 ${top})`}>
            {series.map((one, index) => (
              <path key={index} class="series" style={colourOf(index)} d={stepsOf(one, length)} />
            ))}
          </g>
          <path class="cursor" d={`M${at + 0.5} 0V${top}`} />
        </svg>
      </div>
      <ul class="legend">
        {series.map((one, index) => (
          <li key={index} style={colourOf(index)}>
            {one.name} <b>{valueAt(one, at) ?? "–"}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}
