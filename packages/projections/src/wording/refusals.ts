import {
  type Bilingual,
  type Lang,
  type Limit,
  limits,
  type Purpose,
  type Refusal,
  type RefusalCode,
  type RefusalOf,
} from "@sumula/domain";
import { describeRule } from "./entries.ts";
import { counted, listed, plainText, signed } from "./line.ts";
import { nameOfSource, purposeNames } from "./terms.ts";

const limitNames: Record<Limit, Bilingual> = {
  characteristic: { pt: "Uma característica vai até 9.999", en: "A characteristic goes up to 9,999" },
  pool: { pt: "PV e PM vão até 1.000.000", en: "PV and PM go up to 1,000,000" },
  name: { pt: `Um nome tem até ${limits.name} caracteres`, en: `A name has up to ${limits.name} characters` },
  line: { pt: "Uma linha tem até 10.000 caracteres", en: "A line has up to 10,000 characters" },
  participants: {
    pt: `Cabem até ${limits.participants} participantes ou cópias`,
    en: `There can be up to ${limits.participants} participants or copies`,
  },
  dice: { pt: "Uma ação rola até 2.000 dados", en: "An action rolls up to 2,000 dice" },
  fileBytes: { pt: "Um arquivo tem até 50 MB", en: "A file has up to 50 MB" },
};

const kinds = {
  trait: { pt: "vantagem automática", en: "automated trait" },
  spell: { pt: "magia", en: "spell" },
  manoeuvre: { pt: "manobra", en: "manoeuvre" },
  condition: { pt: "condição", en: "condition" },
};

/** "5 ou menos", "20 or more". */
export function gapRange({ min, max }: { min?: number; max?: number }, lang: Lang): string {
  if (min !== undefined) return { pt: `${min} ou mais`, en: `${min} or more` }[lang];
  return (max === undefined ? { pt: "qualquer", en: "any" } : { pt: `${max} ou menos`, en: `${max} or less` })[lang];
}

interface Words {
  lang: Lang;
  /** The name of a trait, spell or manoeuvre. */
  it(what: string): string;
  all(names: readonly string[]): string;
  label(purpose: Purpose): string;
}

const dice = (count: number): Bilingual => ({ pt: counted(count, "dado", "dados"), en: counted(count, "die", "dice") });
const fixed = (pt: string, en: string) => () => ({ pt, en });

const wording: { [C in RefusalCode]: (refusal: RefusalOf<C>, words: Words) => Bilingual } = {
  "invalid-command": ({ path, detail }) => ({
    pt: `Comando inválido${path && ` em ${path}`}: ${detail}.`,
    en: `Invalid command${path && ` at ${path}`}: ${detail}.`,
  }),
  "over-limit": ({ limit }) => ({
    pt: `Passou do limite. ${limitNames[limit].pt}.`,
    en: `Over the limit. ${limitNames[limit].en}.`,
  }),
  "out-of-range": ({ path, min, max }) =>
    min === undefined
      ? { pt: `Valor alto demais (${path}): o limite é ${max}.`, en: `Too high (${path}): the limit is ${max}.` }
      : { pt: `Valor baixo demais (${path}): o mínimo é ${min}.`, en: `Too low (${path}): the least is ${min}.` },
  "bad-face": fixed(
    "Um dado vai de 1 a 6. Separe vários com espaço: [3 4].",
    "A die goes from 1 to 6. Put spaces between several: [3 4].",
  ),
  "not-allowed": fixed("Só o mestre pode fazer isso.", "Only the GM can do that."),
  "one-line": fixed("Um jogador envia uma linha por vez.", "A player sends one line at a time."),
  "not-your-character": fixed("Você só joga pelos seus personagens.", "You play your own characters only."),
  "table-dice-not-allowed": fixed(
    "O mestre não liberou dados da mesa para você.",
    "The GM has not allowed you table dice.",
  ),
  "unknown-rules-version": ({ version }) => ({
    pt: `Esta ação usa a versão ${version} das regras. Atualize a Súmula.`,
    en: `This action uses version ${version} of the rules. Update Súmula.`,
  }),

  "rules-fixed": fixed(
    "As regras opcionais ficam fixas a partir do primeiro encontro.",
    "Optional rules are fixed from the first encounter on.",
  ),
  "rule-off": ({ rule }) => ({
    pt: `Esta aventura não usa a regra opcional ${describeRule(rule, "pt").name}. Ela é escolhida com "regras", antes do primeiro encontro.`,
    en: `This adventure does not use the optional rule ${describeRule(rule, "en").name}. It is chosen with "rules", before the first encounter.`,
  }),
  "unknown-character": fixed("Esse personagem não está na mesa.", "That character is not at the table."),
  "name-taken": ({ name }) => ({
    pt: `Já existe ${name}. Para trocar a ficha, use "altera".`,
    en: `${name} already exists. To change the sheet, use "change".`,
  }),
  "id-taken": fixed("Esse id já é de outro personagem.", "That id is already another character's."),
  "still-in-encounter": ({ name }) => ({
    pt: `${name} ainda está no encontro. Use "${name} sai", ou espere o fim.`,
    en: `${name} is still in the encounter. Use "${name} leaves", or wait for its end.`,
  }),
  "no-such-modifier": ({ name, modifier: { on, amount } }) => ({
    pt: `${name} não tem ${on}${signed(amount)}.`,
    en: `${name} has no ${on}${signed(amount)}.`,
  }),
  "rest-too-short": fixed("Um descanso leva pelo menos 2 horas.", "A rest takes at least 2 hours."),
  dead: ({ name }) => ({ pt: `${name} morreu.`, en: `${name} is dead.` }),

  "roll-due": ({ name, purpose }, { label }) => ({
    pt: `Falta ${name ?? "o mestre"} rolar ${label(purpose)}. Use "continua".`,
    en: `Waiting for ${name ?? "the GM"} to roll ${label(purpose)}. Use "continue".`,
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
  "only-in-fight": fixed("Ninguém entra nem sai de uma perseguição.", "Nobody joins or leaves a chase."),
  "only-in-chase": fixed("Isso só vale numa perseguição.", "That is only for a chase."),
  "initiative-pending": ({ names }, { all }) => ({
    pt: `Falta a iniciativa de ${all(names)}. Use "iniciativa".`,
    en: `Initiative is still due from ${all(names)}. Use "initiative".`,
  }),
  "initiative-done": ({ name }) => ({
    pt: `${name ?? "Todo mundo"} já rolou a iniciativa.`,
    en: `${name ?? "Everybody"} has already rolled initiative.`,
  }),
  "runners-first": ({ names }, { all }) => ({
    pt: `Os ataques vêm depois das manobras. É a vez de ${all(names)} correr.`,
    en: `Attacks come after the manoeuvres. It is ${all(names)}'s turn to run.`,
  }),
  "too-few-sides": fixed("Um combate precisa de dois lados.", "A fight needs two sides."),
  "named-twice": ({ name }) => ({ pt: `${name} aparece duas vezes.`, en: `${name} is named twice.` }),
  "not-in-encounter": ({ name }) => ({
    pt: `${name} não está neste encontro.`,
    en: `${name} is not in this encounter.`,
  }),
  "already-in-encounter": ({ name }) => ({ pt: `${name} já está na luta.`, en: `${name} is already in the fight.` }),
  down: ({ name }) => ({ pt: `${name} está com 0 PV.`, en: `${name} is at 0 PV.` }),
  "not-your-turn": ({ name, toAct }, { all }) =>
    toAct.length > 0
      ? { pt: `É a vez de ${all(toAct)}, não de ${name}.`, en: `It is ${all(toAct)}'s turn, not ${name}'s.` }
      : {
          pt: `A vez de ${name} já passou. A próxima manobra abre outra rodada.`,
          en: `${name}'s turn has gone by. The next manoeuvre opens another round.`,
        },
  "cannot-act": ({ name, what }, { it }) => ({
    pt: `${name} não pode fazer isso agora: ${it(what)}.`,
    en: `${name} cannot do that now: ${it(what)}.`,
  }),
  "self-target": ({ name }) => ({
    pt: `${name} não pode ser o próprio alvo.`,
    en: `${name} cannot be their own target.`,
  }),
  "one-target": fixed(
    "Isso tem um alvo só. Vários golpes pedem uma vantagem, como Ataque Múltiplo.",
    "That has one target. Several blows need a trait, such as Multiple Attack.",
  ),
  "needs-target": ({ what }, { it }) => ({
    pt: `Falta dizer o alvo de ${it(what)}.`,
    en: `${it(what)} needs its target named.`,
  }),

  "escape-needs-gap": fixed(
    '"fuga em" pede também a distância, e tem de ser maior que ela.',
    '"escape at" needs the gap too, and must be greater than it.',
  ),
  "not-a-runner": ({ name }) => ({
    pt: `${name} não conduz a corrida: isso é com o primeiro de cada lado.`,
    en: `${name} is not a runner: that is the first named on each side.`,
  }),
  "wrong-side": ({ name, what }, { it }) => ({
    pt: `${it(what)} é manobra do outro lado, não de ${name}.`,
    en: `${it(what)} is the other side's manoeuvre, not ${name}'s.`,
  }),
  "gap-requirement": ({ what, gap, ...range }, { it }) => ({
    pt: `${it(what)} pede distância ${gapRange(range, "pt")}, e a distância é ${gap}.`,
    en: `${it(what)} needs a gap of ${gapRange(range, "en")}, and the gap is ${gap}.`,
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
  "charge-needs-pdf": fixed(
    "Numa perseguição só se carrega ataque de PdF.",
    "In a chase only a PdF attack can be charged.",
  ),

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

  "die-missing": ({ name, purpose, count }, { label }) => {
    const example = `${purpose === "initiative" ? (name ?? "") : label(purpose).toLowerCase()}[${count > 4 ? "3 3 …" : Array(count).fill(3).join(" ")}]`;
    return {
      pt: `Com dados físicos, falta rolar ${label(purpose)}${name ? ` de ${name}` : ""} (${dice(count).pt}). Escreva como em: ${example}`,
      en: `With physical dice, ${name ? `${name}'s` : "the"} ${label(purpose)} is missing (${dice(count).en}). Write it as in: ${example}`,
    };
  },
  "die-unused": ({ purpose, faces }, { label }) => {
    const die = `${label(purpose).toLowerCase()}[${faces.join(" ")}]`;
    return { pt: `Esta ação não pede o dado ${die}.`, en: `This action does not call for the die ${die}.` };
  },
  "wrong-dice-count": ({ purpose, wanted, given }, { label }) => ({
    pt: `Aqui, ${label(purpose)} leva ${dice(wanted).pt}, não ${given}.`,
    en: `Here, ${label(purpose)} takes ${dice(wanted).en}, not ${given}.`,
  }),

  "no-such-roll": ({ roll, last }) => ({
    pt: `Não há rolagem #${roll}.${last ? ` A última é a #${last}.` : ""}`,
    en: `There is no roll #${roll}.${last ? ` The last is #${last}.` : ""}`,
  }),
  "wrong-correction": ({ roll, wanted, given }) => ({
    pt: `A rolagem #${roll} tem ${dice(wanted).pt}, não ${given}.`,
    en: `Roll #${roll} has ${dice(wanted).en}, not ${given}.`,
  }),
  "no-such-action": ({ action, last }) => ({
    pt: `Não há ação @${action}.${last ? ` A última é a @${last}.` : ""}`,
    en: `There is no action @${action}.${last ? ` The last is @${last}.` : ""}`,
  }),
  "no-dispute": ({ roll }) => ({
    pt: `Ninguém contestou a rolagem #${roll}.`,
    en: `Roll #${roll} is not under dispute.`,
  }),
  "struck-out": ({ action }) => ({
    pt: `A ação @${action} já foi anulada. Para trazê-la de volta: restaura @${action}`,
    en: `Action @${action} is already struck out. To bring it back: restore @${action}`,
  }),
  "not-struck-out": ({ action }) => ({
    pt: `A ação @${action} não está anulada.`,
    en: `Action @${action} is not struck out.`,
  }),
  "nothing-to-undo": fixed("Não há ação para desfazer.", "There is no action to undo."),
  "nothing-held": fixed("Não há ação retida.", "No action is held."),
  "too-few-held": ({ held }) => ({
    pt: `A fila só tem ${counted(held, "ação", "ações")}.`,
    en: `The queue has only ${counted(held, "action", "actions")}.`,
  }),
  "reroll-physical": fixed(
    "Com dados físicos o programa não rola. Role na mesa e use: corrige #N [face]",
    "With physical dice the program does not roll. Roll at the table and use: correct #N [face]",
  ),
  "crosses-session": ({ actions }) => ({
    pt: `Isso volta a uma sessão passada e refaria ${counted(actions, "ação", "ações")}. Acrescente "; refazer" para refazer, ou "; sem refazer" para só registrar.`,
    en: `That reaches into a past session and would replay ${counted(actions, "action", "actions")}. Add "; replay" to do so, or "; record only" just to record it.`,
  }),
};

const say = <C extends RefusalCode>(code: C, refusal: RefusalOf<C>, words: Words) => wording[code](refusal, words);

/** The cause of a refusal in the table's words, with the likely fix where there is one. */
export function explainRefusal(refusal: Refusal, lang: Lang): string {
  const words: Words = {
    lang,
    it: (what) => nameOfSource(what, lang),
    all: (names) => plainText(listed(names.length > 8 ? [...names.slice(0, 7), `+${names.length - 7}`] : names, lang)),
    label: (purpose) => purposeNames[purpose][lang],
  };
  return say(refusal.code, refusal, words)[lang];
}
