import {
  type Chase,
  type Encounter,
  type GameState,
  gapOf,
  type Id,
  isOneOnOne,
  type Lang,
  namesOf,
  running,
  type Viewer,
  vehiclesIn,
} from "@sumula/domain";
import { escaped } from "./markup.ts";

const [width, height, left, right, top, bottom] = [280, 112, 30, 8, 10, 20];
/** No more would show at this width. Past it, every other point is dropped. */
const mostPoints = 256;

interface Point {
  step: number;
  value: number;
}

type Scale = (value: number) => string;

const scaleOf =
  (floor: number, ceiling: number): Scale =>
  (value) =>
    (height - bottom - ((value - floor) / (ceiling - floor)) * (height - bottom - top)).toFixed(1);

class Series {
  readonly title: string;
  readonly kind: "pv" | "gap" | "position";
  points: Point[] = [];
  ceiling = 1;
  /** The step at which a team went out, where its line stops. */
  end?: number;

  constructor(title: string, kind: Series["kind"]) {
    this.title = title;
    this.kind = kind;
  }

  add(step: number, value: number, ceiling: number): void {
    this.ceiling = Math.max(this.ceiling, value, ceiling);
    if (this.points.at(-1)?.value === value) return;
    if (this.points.length === mostPoints) this.points = this.points.filter((_, index) => index % 2 === 0);
    this.points.push({ step, value });
  }
}

/** Follows one encounter, and draws each fighter's PV, and a chase's gap or each team's position, against its rounds. */
export class Charts {
  readonly #as: Viewer;
  readonly #lang: Lang;
  readonly #series = new Map<Id, Series>();
  /** The step at which each round began: every round at first, then ever fewer. */
  #rounds: Point[] = [];
  #every = 1;
  #steps = 0;

  constructor(as: Viewer, lang: Lang) {
    this.#as = as;
    this.#lang = lang;
  }

  #of(id: Id, title: string, kind: Series["kind"]): Series {
    const series = this.#series.get(id) ?? new Series(title, kind);
    this.#series.set(id, series);
    return series;
  }

  /** Notes the table as it stands after a commit. */
  add(game: GameState, encounter: Encounter): void {
    const step = this.#steps++;
    const { round } = encounter;
    if (running(game) && round > (this.#rounds.at(-1)?.value ?? 0) && (round - 1) % this.#every === 0) {
      this.#rounds.push({ step, value: round });
      if (this.#rounds.length > 10) {
        this.#every *= 2;
        this.#rounds = this.#rounds.filter(({ value }) => (value - 1) % this.#every === 0);
      }
    }
    if (encounter.kind === "chase") this.#addTrack(encounter, step);
    for (const { id, name } of [...encounter.participants, ...vehiclesIn(encounter)]) {
      const who = game.characters[id];
      if (!who || (this.#as === "players" && who.owner === "gm")) continue;
      this.#of(id, `${name} · PV`, "pv").add(step, who.pv, who.profile.maxPv);
    }
  }

  #addTrack(chase: Chase, step: number): void {
    const gap = gapOf(chase);
    if (isOneOnOne(chase)) {
      const title = { pt: "Distância", en: "Gap" }[this.#lang];
      if (gap !== null) this.#of("gap", title, "gap").add(step, gap, chase.escapeAt ?? 0);
      return;
    }
    for (const { id, position, fate } of chase.teams) {
      const series = this.#of(`position ${id}`, namesOf(chase, [id]).join(), "position");
      series.add(step, position, chase.finish ?? 0);
      series.end = fate ? (series.end ?? step + 1) : undefined;
    }
  }

  #x = (step: number) => (left + (step / this.#steps) * (width - left - right)).toFixed(1);

  #path({ points: [first, ...later], end = this.#steps }: Series, y: Scale): string {
    const turns = later.map(({ step, value }) => `H${this.#x(step)}V${y(value)}`);
    return first ? `M${this.#x(first.step)} ${y(first.value)}${turns.join("")}H${this.#x(end)}` : "";
  }

  #grid(levels: number[], y: Scale): string {
    const across = levels.map(
      (value) =>
        `<path class="grid" d="M${left} ${y(value)}H${width - right}"/>` +
        `<text x="${left - 5}" y="${y(value)}" dy="4" text-anchor="end">${value}</text>`,
    );
    const rounds = this.#rounds.map(
      ({ step, value }) =>
        `<path class="grid" d="M${this.#x(step)} ${top}V${height - bottom + 4}"/>` +
        `<text x="${this.#x(step)}" y="${height - 4}" text-anchor="middle">R${value}</text>`,
    );
    return [...across, ...rounds].join("");
  }

  #figure(series: Series): string {
    const { title, kind, points, ceiling } = series;
    const y = scaleOf(0, ceiling);
    const [first, last] = [points[0], points.at(-1)];
    if (!first || !last) return "";
    const path = this.#path(series, y);
    const change = `${first.value} → ${last.value}`;
    return (
      `<figure class="${kind}"><figcaption><span>${escaped(title)}</span> <b>${change}</b></figcaption>` +
      `<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${escaped(title)}: ${change}">` +
      `${this.#grid([0, ceiling], y)}<path class="area" d="${path}V${y(0)}H${this.#x(first.step)}Z"/>` +
      `<path class="trace" d="${path}"/></svg></figure>`
    );
  }

  /** One figure, with a line for each team. Its styles are inline, since the page's style sheet is a released text. */
  #positions(teams: Series[]): string {
    const floor = Math.min(0, ...teams.map(({ points }) => Math.min(...points.map(({ value }) => value))));
    const ceiling = Math.max(...teams.map((team) => team.ceiling));
    const y = scaleOf(floor, ceiling);
    const colourOf = (index: number) => `hsl(${(210 + index * 137) % 360} 65% 48%)`;
    const title = { pt: "Posições", en: "Positions" }[this.#lang];
    const results = teams.map((team) => `${escaped(team.title)} ${team.points.at(-1)?.value}`);
    const legend = results.map((result, index) => `<span><b style="color:${colourOf(index)}">━</b> ${result}</span>`);
    const lines = teams.map(
      (team, index) =>
        `<path class="trace" style="stroke:${colourOf(index)};stroke-width:1.2" d="${this.#path(team, y)}"/>`,
    );
    return (
      `<figure class="position" style="grid-column:1/-1;max-width:32rem">` +
      `<figcaption style="flex-wrap:wrap;justify-content:start;row-gap:0"><b>${title}</b>${legend.join("")}</figcaption>` +
      `<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${title}: ${results.join(", ")}">` +
      `${this.#grid([floor, ceiling], y)}${lines.join("")}</svg></figure>`
    );
  }

  /** In a chase or a race, only those whose PV moved get a chart. */
  draw(): string {
    const ofKind = (wanted: Series["kind"]) => [...this.#series.values()].filter(({ kind }) => kind === wanted);
    const [gap, teams] = [ofKind("gap"), ofKind("position")];
    const pv = ofKind("pv").filter(({ points }) => gap.length + teams.length === 0 || points.length > 1);
    const figures = [...gap, ...pv].map((series) => this.#figure(series));
    if (teams.length > 0) figures.unshift(this.#positions(teams));
    return figures.length > 0 ? `<div class="charts">${figures.join("")}</div>\n` : "";
  }
}
