import type { Lang } from "@sumula/domain";
import type { Odds } from "@sumula/odds";

/** Shows 0% or 100% only for an outcome that is impossible or certain. */
export function wholePercent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return "<1%";
  return whole === 100 && chance < 1 ? ">99%" : `${whole}%`;
}

/** Picks the main chance to show, and words the mean damage and the other figures. */
export function summariseOdds(
  odds: Odds,
  lang: Lang,
): { chance: number; of: string; damage?: string; notes: string[] } {
  const say = (pt: string, en: string) => ({ pt, en })[lang];
  const decimal = (value: number, signDisplay: "auto" | "exceptZero") =>
    value.toLocaleString(lang, { maximumFractionDigits: 1, signDisplay }).replace("-", "−");
  const note = (chance: number, what: string) => (chance > 0 ? [`${wholePercent(chance)} ${what}`] : []);
  if (odds.kind === "flight") return { chance: odds.success, of: say("escapa", "gets away"), notes: [] };
  if (odds.kind === "manoeuvre") {
    const [what, change] =
      odds.advance === undefined ? [say("distância", "gap"), odds.gapChange] : [say("avanço", "advance"), odds.advance];
    const gap = change === 0 ? [] : [`${what} ${decimal(change, "exceptZero")} ${say("em média", "on average")}`];
    const notes = [...gap, ...note(odds.win, say("vence", "wins")), ...note(odds.crash, say("colide", "crashes"))];
    return { chance: odds.success, of: say("consegue", "succeeds"), notes };
  }
  if (odds.hit === 0 && odds.afflict > 0) return { chance: odds.afflict, of: say("afeta", "takes hold"), notes: [] };
  const damage = `${say("dano médio", "mean damage")} ${decimal(odds.meanDamage, "auto")}`;
  return {
    chance: odds.hit,
    of: say("fere", "hurts"),
    damage,
    notes: note(odds.knockOut, say("derruba", "fells")),
  };
}
