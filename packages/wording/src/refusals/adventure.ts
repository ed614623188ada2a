import { type Bilingual, type Limit, limits } from "@sumula/domain";
import { describeRule } from "../entries.ts";
import { signed } from "../line.ts";
import { type Explanations, fixed } from "./explanation.ts";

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
  terms: {
    pt: `Uma soma ou lista tem até ${limits.terms} termos`,
    en: `A sum or a list has up to ${limits.terms} terms`,
  },
  packBytes: { pt: "Um pacote tem até 1 MB", en: "A pack has up to 1 MB" },
  packs: { pt: `Uma mesa tem até ${limits.packs} pacotes`, en: `A table has up to ${limits.packs} packs` },
  packEntries: { pt: "Um pacote tem até 2.000 entradas", en: "A pack has up to 2,000 entries" },
  grants: { pt: `Uma cadeia tem até ${limits.grants} concessões`, en: `A chain has up to ${limits.grants} grants` },
  disputes: {
    pt: `Um jogador tem até ${limits.disputes} contestações à espera do mestre`,
    en: `A player has up to ${limits.disputes} disputes awaiting the GM`,
  },
  reason: {
    pt: `O motivo de um jogador tem até ${limits.reason} caracteres`,
    en: `A player's reason has up to ${limits.reason} characters`,
  },
  fileBytes: { pt: "Um arquivo tem até 50 MB", en: "A file has up to 50 MB" },
};

export const adventureRefusals = {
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
  "rule-not-chosen": ({ rule }) => ({
    pt: `A regra ${describeRule(rule, "pt").name} não está em uso.`,
    en: `The rule ${describeRule(rule, "en").name} is not in use.`,
  }),
  "name-in-rules": ({ what }, { entryName }) => ({
    pt: `Já existe ${entryName(what)}. Escolha outro nome.`,
    en: `${entryName(what)} already exists. Choose another name.`,
  }),
  "nobody-in-group": ({ group }) => ({
    pt: `Não há ninguém em ${group} para quem isso valha agora.`,
    en: `There is nobody in ${group} to whom this can apply now.`,
  }),
  "same-owner": ({ name }) => ({ pt: `${name} já é de quem você indicou.`, en: `${name} is theirs already.` }),
  "ambiguous-trait": ({ what, choices }) => ({
    pt: `"${what}" serve para mais de um item da ficha: ${choices.join("; ")}. Escreva-o por inteiro.`,
    en: `"${what}" fits more than one item of the sheet: ${choices.join("; ")}. Write it in full.`,
  }),
  "needs-character": fixed(
    "Para somar uma característica, diga de quem ela é, como em: Lia rola 1d+H.",
    "To add a characteristic, say whose it is, as in: Lia rolls 1d+H.",
  ),
  "no-dice": fixed("Uma rolagem precisa de pelo menos um dado.", "A roll needs at least one die."),
  "fixed-amount": fixed(
    'Gasta-se uma quantia fixa. Para rolar, use "perde".',
    'Only a fixed amount is spent. To roll it, use "loses".',
  ),
  "too-few-points": ({ name, points, amount, has }, { entryName }) => ({
    pt: `${name} tem ${has} ${entryName(points)}, e não pode gastar ${amount}.`,
    en: `${name} has ${has} ${entryName(points)}, and cannot spend ${amount}.`,
  }),
  "damage-needs-foe": fixed(
    "Só se fixa o dano de uma ação que tem outro por alvo.",
    "Damage can be set only for an action aimed at somebody else.",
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
} satisfies Partial<Explanations>;
