import { limits } from "@sumula/domain";
import { type Explanations, fixed } from "./explanation.ts";

const kinds = {
  trait: { pt: "vantagem automática", en: "automated trait" },
  spell: { pt: "magia", en: "spell" },
  manoeuvre: { pt: "manobra", en: "manoeuvre" },
  condition: { pt: "condição", en: "condition" },
};

/** Traits, spells and reactions, and what they cost. */
export const traitRefusals = {
  "unknown-word": ({ kind, what, likely }) => ({
    pt: `Não há ${kinds[kind].pt} chamada "${what}".${likely ? ` Quis dizer ${likely}?` : ""}`,
    en: `There is no ${kinds[kind].en} called "${what}".${likely ? ` Did you mean ${likely}?` : ""}`,
  }),
  "trait-missing": ({ name, what }, { it }) => ({
    pt: `${name} não tem ${it(what)}.`,
    en: `${name} does not have ${it(what)}.`,
  }),
  "trait-not-automated": ({ what }) => ({
    pt: `${what} fica por conta da mesa. Aplique com "recebe".`,
    en: `${what} is left to the table. Apply it with "gets".`,
  }),
  "trait-misused": ({ what }, { it }) => ({
    pt: `${it(what)} não se usa assim. Veja "ajuda ${it(what)}".`,
    en: `${it(what)} is not used that way. See "help ${it(what)}".`,
  }),
  "wrong-stat": ({ what, stats }, { it }) => ({
    pt: `${it(what)} pede ${stats.join(" ou ")}.`,
    en: `${it(what)} needs ${stats.join(" or ")}.`,
  }),
  "traits-clash": ({ what, other }, { it }) => ({
    pt: `${it(what)} não se combina com ${it(other)}.`,
    en: `${it(what)} cannot be combined with ${it(other)}.`,
  }),
  "too-many": ({ what, max }, { it }) => ({
    pt: `${it(what)} permite no máximo ${max} agora.`,
    en: `${it(what)} allows at most ${max} now.`,
  }),
  "pm-range": ({ what, min, max, step }, { it }) => {
    const range =
      min === max
        ? { pt: `${min}`, en: `${min}` }
        : max >= limits.pool
          ? { pt: `pelo menos ${min}`, en: `at least ${min}` }
          : { pt: `de ${min} a ${max}`, en: `${min} to ${max}` };
    if (max < min) return { pt: `${it(what)} não aceita nenhum PM agora.`, en: `${it(what)} can take no PM now.` };
    return {
      pt: `${it(what)} custa ${range.pt} PM${step > 1 ? `, de ${step} em ${step}` : ""}.`,
      en: `${it(what)} costs ${range.en} PM${step > 1 ? `, in steps of ${step}` : ""}.`,
    };
  },
  "over-magic-limit": ({ what, pm, max }, { it }) => ({
    pt: `${it(what)} com ${pm} PM passa do limite de 5×H, que é ${max}.`,
    en: `${it(what)} at ${pm} PM is over the limit of 5×H, which is ${max}.`,
  }),
  "cannot-pay": ({ name, pool, cost, has }) => ({
    pt: `Custa ${cost} ${pool.toUpperCase()}, e ${name} tem ${has}.${pool === "pv" ? " O último PV não se gasta." : ""}`,
    en: `It costs ${cost} ${pool.toUpperCase()}, and ${name} has ${has}.${pool === "pv" ? " The last PV cannot be spent." : ""}`,
  }),
  "not-near-death": ({ name, what }, { it }) => ({
    pt: `${it(what)} só vale Perto da Morte, e ${name} não está.`,
    en: `${it(what)} works only when near death, and ${name} is not.`,
  }),
  "no-magic": ({ name }) => ({
    pt: `${name} não conjura: falta Magia Branca, Elemental, Negra ou Arcano.`,
    en: `${name} cannot cast: that needs White, Elemental or Black Magic, or Arcane.`,
  }),
  "already-on": ({ name, what }, { it }) => ({
    pt: `${name} já está com ${it(what)}.`,
    en: `${name} already has ${it(what)} on.`,
  }),
  "not-on": ({ name, what }, { it }) => ({
    pt: `${name} não está com ${it(what)}.`,
    en: `${name} does not have ${it(what)} on.`,
  }),
  "empty-power": fixed(
    "Uma magia ou um golpe precisa de uma FA ou de um teste de resistência.",
    "A spell or a move needs an FA or a test to resist.",
  ),
  "bad-shares": fixed(
    "Esses PM não se dividem assim entre os alvos.",
    "Those PM cannot be shared among the targets that way.",
  ),
  "dodge-hopeless": ({ name }) => ({
    pt: `A esquiva de ${name} não tem como dar certo.`,
    en: `${name}'s dodge cannot succeed.`,
  }),
  "no-dodges-left": ({ name }) => ({
    pt: `${name} já gastou as esquivas desta rodada.`,
    en: `${name} has no dodges left this round.`,
  }),
  "reaction-unused": ({ what }, { it }) => ({
    pt: `Nesta ação não cabe ${it(what)}.`,
    en: `This action has no room for ${it(what)}.`,
  }),
} satisfies Partial<Explanations>;
