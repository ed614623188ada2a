import { limits } from "@sumula/domain";
import { type Explanations, fixed } from "./explanation.ts";

const kinds = {
  trait: { pt: "vantagem automática", en: "automated trait" },
  spell: { pt: "magia", en: "spell" },
  manoeuvre: { pt: "manobra", en: "manoeuvre" },
  item: { pt: "coisa nos pacotes da mesa", en: "item in the table's packs" },
  condition: { pt: "condição", en: "condition" },
};

export const traitRefusals = {
  "unknown-word": ({ kind, what, likely }) => ({
    pt: `Não há ${kinds[kind].pt} chamada "${what}".${likely ? ` Quis dizer ${likely}?` : ""}`,
    en: `There is no ${kinds[kind].en} called "${what}".${likely ? ` Did you mean ${likely}?` : ""}`,
  }),
  "trait-missing": ({ name, what }, { entryName }) => ({
    pt: `${name} não tem ${entryName(what)}.`,
    en: `${name} does not have ${entryName(what)}.`,
  }),
  "trait-not-automated": ({ what }) => ({
    pt: `${what} fica por conta da mesa. Aplique com "recebe".`,
    en: `${what} is left to the table. Apply it with "gets".`,
  }),
  "trait-misused": ({ what }, { entryName }) => ({
    pt: `${entryName(what)} não se usa assim. Veja "ajuda ${entryName(what)}".`,
    en: `${entryName(what)} is not used that way. See "help ${entryName(what)}".`,
  }),
  "wrong-stat": ({ what, stats }, { entryName }) => ({
    pt: `${entryName(what)} pede ${stats.join(" ou ")}.`,
    en: `${entryName(what)} needs ${stats.join(" or ")}.`,
  }),
  "traits-clash": ({ what, other }, { entryName }) => ({
    pt: `${entryName(what)} não se combina com ${entryName(other)}.`,
    en: `${entryName(what)} cannot be combined with ${entryName(other)}.`,
  }),
  "too-many": ({ what, max }, { entryName }) => ({
    pt: `${entryName(what)} permite no máximo ${max} agora.`,
    en: `${entryName(what)} allows at most ${max} now.`,
  }),
  "pm-range": ({ what, min, max, step }, { entryName }) => {
    const range =
      min === max
        ? { pt: `${min}`, en: `${min}` }
        : max >= limits.pool
          ? { pt: `pelo menos ${min}`, en: `at least ${min}` }
          : { pt: `de ${min} a ${max}`, en: `${min} to ${max}` };
    if (max < min)
      return { pt: `${entryName(what)} não aceita nenhum PM agora.`, en: `${entryName(what)} can take no PM now.` };
    return {
      pt: `${entryName(what)} custa ${range.pt} PM${step > 1 ? `, de ${step} em ${step}` : ""}.`,
      en: `${entryName(what)} costs ${range.en} PM${step > 1 ? `, in steps of ${step}` : ""}.`,
    };
  },
  "over-magic-limit": ({ what, pm, max }, { entryName }) => ({
    pt: `${entryName(what)} com ${pm} PM passa do limite de 5×H, que é ${max}.`,
    en: `${entryName(what)} at ${pm} PM is over the limit of 5×H, which is ${max}.`,
  }),
  "cannot-pay": ({ name, pool, cost, has }) => ({
    pt: `Custa ${cost} ${pool.toUpperCase()}, e ${name} tem ${has}.${pool === "pv" ? " O último PV não se gasta." : ""}`,
    en: `It costs ${cost} ${pool.toUpperCase()}, and ${name} has ${has}.${pool === "pv" ? " The last PV cannot be spent." : ""}`,
  }),
  "not-near-death": ({ name, what }, { entryName }) => ({
    pt: `${entryName(what)} só vale Perto da Morte, e ${name} não está.`,
    en: `${entryName(what)} works only when near death, and ${name} is not.`,
  }),
  "no-magic": ({ name }) => ({
    pt: `${name} não conjura: falta Magia Branca, Elemental, Negra ou Arcano.`,
    en: `${name} cannot cast: that needs White, Elemental or Black Magic, or Arcane.`,
  }),
  "already-on": ({ name, what }, { entryName }) => ({
    pt: `${name} já está com ${entryName(what)}.`,
    en: `${name} already has ${entryName(what)} on.`,
  }),
  "not-on": ({ name, what }, { entryName }) => ({
    pt: `${name} não está com ${entryName(what)}.`,
    en: `${name} does not have ${entryName(what)} on.`,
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
  "reaction-unused": ({ what }, { entryName }) => ({
    pt: `Nesta ação não cabe ${entryName(what)}.`,
    en: `This action has no room for ${entryName(what)}.`,
  }),
} satisfies Partial<Explanations>;
