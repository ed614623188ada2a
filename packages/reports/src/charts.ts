import { type Encounter, type GameState, type Id, type Lang, running, type Viewer } from "@sumula/domain";
import { escaped } from "./markup.ts";

const [width, height, left, right, top, bottom] = [280, 112, 30, 8, 10, 20];
/** No more would show at this width. Past it, every other point is dropped. */
const mostPoints = 256;

interface Point {
  step: number;
  value: number;
}

class Series {
  readonly title: string;
  readonly kind: "pv" | "gap";
  points: Point[] = [];
  ceiling = 1;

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

/** Follows one encounter, and draws each fighter's PV and a chase's gap against its rounds. */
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
    const vehicles = encounter.kind === "chase" ? encounter.runners.flatMap(({ vehicle }) => vehicle ?? []) : [];
    if (encounter.kind === "chase" && encounter.gap !== null) {
      const title = { pt: "Distância", en: "Gap" }[this.#lang];
      this.#of("gap", title, "gap").add(step, Math.max(0, encounter.gap), encounter.escapeAt ?? 0);
    }
    for (const { id, name } of [...encounter.participants, ...vehicles]) {
      const who = game.characters[id];
      if (!who || (this.#as === "players" && who.owner === "gm")) continue;
      this.#of(id, `${name} · PV`, "pv").add(step, who.pv, who.profile.maxPv);
    }
  }

  #figure({ title, kind, points, ceiling }: Series): string {
    const x = (step: number) => (left + (step / this.#steps) * (width - left - right)).toFixed(1);
    const y = (value: number) => (height - bottom - (value / ceiling) * (height - bottom - top)).toFixed(1);
    const [first, last] = [points[0], points.at(-1)];
    if (!first || !last) return "";
    const turns = points.slice(1).map(({ step, value }) => `H${x(step)}V${y(value)}`);
    const path = `M${x(first.step)} ${y(first.value)}${turns.join("")}H${x(this.#steps)}`;
    const levels = [0, ceiling].map(
      (value) =>
        `<path class="grid" d="M${left} ${y(value)}H${width - right}"/>` +
        `<text x="${left - 5}" y="${y(value)}" dy="4" text-anchor="end">${value}</text>`,
    );
    const rounds = this.#rounds.map(
      ({ step, value }) =>
        `<path class="grid" d="M${x(step)} ${top}V${height - bottom + 4}"/>` +
        `<text x="${x(step)}" y="${height - 4}" text-anchor="middle">R${value}</text>`,
    );
    const change = `${first.value} → ${last.value}`;
    return (
      `<figure class="${kind}"><figcaption><span>${escaped(title)}</span> <b>${change}</b></figcaption>` +
      `<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${escaped(title)}: ${change}">` +
      `${levels.join("")}${rounds.join("")}<path class="area" d="${path}V${y(0)}H${x(first.step)}Z"/>` +
      `<path class="trace" d="${path}"/></svg></figure>`
    );
  }

  /** In a chase, only those whose PV moved get a chart. */
  draw(): string {
    const all = [...this.#series.values()];
    const gap = all.filter(({ kind }) => kind === "gap");
    const pv = all.filter(({ kind, points }) => kind === "pv" && (gap.length === 0 || points.length > 1));
    const figures = [...gap, ...pv].map((series) => this.#figure(series));
    return figures.length > 0 ? `<div class="charts">${figures.join("")}</div>\n` : "";
  }
}
