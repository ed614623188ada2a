import type { Lang } from "@sumula/domain";
import { fateNames } from "../terms.ts";
import { type Explanations, fixed } from "./explanation.ts";

/** Writes a range such as "5 ou menos" or "20 or more". */
export function gapRange({ min, max }: { min?: number; max?: number }, lang: Lang): string {
  if (min !== undefined) return { pt: `${min} ou mais`, en: `${min} or more` }[lang];
  return (max === undefined ? { pt: "qualquer", en: "any" } : { pt: `${max} ou menos`, en: `${max} or less` })[lang];
}

export const encounterRefusals = {
  "roll-due": ({ name, purpose }, { purposeName }) => ({
    pt: `Falta ${name ?? "o mestre"} rolar ${purposeName(purpose)}. Use "continua".`,
    en: `Waiting for ${name ?? "the GM"} to roll ${purposeName(purpose)}. Use "continue".`,
  }),
  "nothing-due": fixed("Nenhuma rolagem está pendente.", "No roll is due."),
  "no-encounter": fixed(
    'Não há encontro em andamento. Comece um com "combate" ou "perseguição".',
    'No encounter is running. Start one with "fight" or "chase".',
  ),
  "encounter-running": fixed(
    'Há um encontro em andamento. Encerre-o com "fim".',
    'An encounter is running. End it with "end".',
  ),
  "only-in-fight": fixed(
    "Numa perseguição ou corrida ninguém espera nem foge, e só se entra ou sai se ela começou com mais de duas equipes.",
    "Nobody waits or flees in a chase or a race, and joining or leaving needs one that began with more than two teams.",
  ),
  "only-in-chase": fixed("Isso só vale numa perseguição ou corrida.", "That is only for a chase or a race."),
  "initiative-pending": ({ names }, { listOf }) => ({
    pt: `Falta a iniciativa de ${listOf(names)}. Use "iniciativa".`,
    en: `Initiative is still due from ${listOf(names)}. Use "initiative".`,
  }),
  "initiative-done": ({ name }) => ({
    pt: `${name ?? "Todo mundo"} já rolou a iniciativa.`,
    en: `${name ?? "Everybody"} has already rolled initiative.`,
  }),
  "runners-first": ({ names }, { listOf }) => ({
    pt: `Os ataques vêm depois das manobras. É a vez de ${listOf(names)} correr.`,
    en: `Attacks come after the manoeuvres. It is ${listOf(names)}'s turn to run.`,
  }),
  "already-waiting": ({ name }) => ({
    pt: `${name} já esperou nesta rodada. Agora age ou passa.`,
    en: `${name} has already waited this round, and must act or pass.`,
  }),
  "too-few-sides": fixed("Um combate precisa de dois lados.", "A fight needs two sides."),
  "named-twice": ({ name }) => ({ pt: `${name} aparece duas vezes.`, en: `${name} is named twice.` }),
  "not-in-encounter": ({ name }) => ({
    pt: `${name} não está neste encontro.`,
    en: `${name} is not in this encounter.`,
  }),
  "already-in-encounter": ({ name }) => ({
    pt: `${name} já está no encontro.`,
    en: `${name} is already in the encounter.`,
  }),
  down: ({ name }) => ({ pt: `${name} está com 0 PV.`, en: `${name} is at 0 PV.` }),
  "not-your-turn": ({ name, toAct }, { listOf }) =>
    toAct.length > 0
      ? { pt: `É a vez de ${listOf(toAct)}, não de ${name}.`, en: `It is ${listOf(toAct)}'s turn, not ${name}'s.` }
      : {
          pt: `A vez de ${name} já passou. A próxima manobra abre outra rodada.`,
          en: `${name}'s turn has gone by. The next manoeuvre opens another round.`,
        },
  "cannot-act": ({ name, what }, { entryName }) => ({
    pt: `${name} não pode fazer isso agora: ${entryName(what)}.`,
    en: `${name} cannot do that now: ${entryName(what)}.`,
  }),
  "self-target": ({ name }) => ({
    pt: `${name} não pode ser o próprio alvo.`,
    en: `${name} cannot be their own target.`,
  }),
  "one-target": fixed(
    "Isso tem um alvo só. Vários golpes pedem uma vantagem, como Ataque Múltiplo.",
    "That has one target. Several blows need a trait, such as Multiple Attack.",
  ),
  "needs-target": ({ what }, { entryName }) => ({
    pt: `Falta dizer o alvo de ${entryName(what)}.`,
    en: `${entryName(what)} needs its target named.`,
  }),

  "escape-needs-gap": fixed(
    '"fuga em" pede também a distância, e tem de ser maior que ela.',
    '"escape at" needs the gap too, and must be greater than it.',
  ),
  "not-a-runner": ({ name }) => ({
    pt: `${name} não conduz a corrida: isso é com o primeiro de cada equipe.`,
    en: `${name} is not a runner: that is the first named in each team.`,
  }),
  "wrong-side": ({ name, what }, { entryName }) => ({
    pt: `${entryName(what)} é manobra do outro lado, não de ${name}.`,
    en: `${entryName(what)} is the other side's manoeuvre, not ${name}'s.`,
  }),
  "gap-requirement": ({ what, gap, ...range }, { entryName }) => ({
    pt: `${entryName(what)} pede distância ${gapRange(range, "pt")}, e a distância é ${gap}.`,
    en: `${entryName(what)} needs a gap of ${gapRange(range, "en")}, and the gap is ${gap}.`,
  }),
  "out-of-reach": ({ reach, gap }) =>
    reach === "melee"
      ? {
          pt: `Corpo a corpo pede distância 2 ou menos, e a distância é ${gap}.`,
          en: `Melee needs a gap of 2 or less, and the gap is ${gap}.`,
        }
      : {
          pt: `Um tiro pede distância 5 ou mais, e a distância é ${gap}.`,
          en: `A shot needs a gap of 5 or more, and the gap is ${gap}.`,
        },
  "same-side": ({ name }) => ({ pt: `${name} está do mesmo lado.`, en: `${name} is on the same side.` }),
  "too-few-racers": fixed(
    "Uma corrida precisa de duas equipes, separadas por |, como em: corrida Lia | Bento",
    "A race needs two teams, divided by |, as in: race Lia | Bento",
  ),
  "out-of-chase": ({ name, fate }) => ({
    pt: `${name} já está fora da pista: ${fateNames[fate].pt}.`,
    en: `${name} is off the track: ${fateNames[fate].en}.`,
  }),
  "rival-is-nearest": ({ rival }) => ({
    pt: `Quem foge disputa sempre com o perseguidor mais próximo, que é ${rival}.`,
    en: `A target's rival is always the nearest pursuer, who is ${rival}.`,
  }),
  "wins-at-once": ({ what }, { entryName }) => ({
    pt: `${entryName(what)} vence de uma vez, e por isso não vale numa corrida.`,
    en: `${entryName(what)} wins at once, so it is not allowed in a race.`,
  }),
  "wrong-way": ({ what, rival, ahead }, { entryName }) => ({
    pt: `${entryName(what)} só vale contra quem está ${ahead ? "atrás" : "à frente"} ou ao lado, e ${rival} está ${ahead ? "à frente" : "atrás"}.`,
    en: `${entryName(what)} is for a rival who is ${ahead ? "behind" : "ahead"} or level, and ${rival} is ${ahead ? "ahead" : "behind"}.`,
  }),
  "charge-needs-pdf": fixed(
    "Numa perseguição só se carrega ataque de PdF.",
    "In a chase only a PdF attack can be charged.",
  ),
} satisfies Partial<Explanations>;
