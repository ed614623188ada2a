import { areaOf, type Series } from "./series.ts";

/** Gives each series a row of its own, so that no line hides another and none is told by its colour. */
export function Chart({ title, series, at }: { title: string; series: Series[]; at: number }) {
  if (series.length === 0) return null;
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <ul class="chart-rows">
        {series.map((one, index) => {
          const [floor, top] = one.range ?? [
            0,
            one.values.reduce((most: number, value) => Math.max(most, value ?? 0), 1),
          ];
          const [value, before] = [one.values[at] ?? null, one.values[at - 1] ?? null];
          const change = value === null || before === null ? 0 : value - before;
          return (
            <li key={index}>
              <span>{one.name}</span>
              <svg viewBox={`0 0 ${one.values.length} ${top - floor}`} preserveAspectRatio="none" aria-hidden="true">
                <path class="series" transform={`matrix(1 0 0 -1 0 ${top})`} d={areaOf(one)} />
                <path class="cursor" d={`M${at + 0.5} 0V${top - floor}`} />
              </svg>
              <b>
                {value ?? "–"}
                {change !== 0 && (
                  <small class={change < 0 ? "tone-bad" : "tone-good"}>
                    {" "}
                    {change < 0 ? `−${-change}` : `+${change}`}
                  </small>
                )}
              </b>
            </li>
          );
        })}
      </ul>
    </figure>
  );
}
