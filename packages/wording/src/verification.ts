import type { Lang } from "@sumula/domain";
import type { Doubt, Flaw, Verification } from "@sumula/journal";
import { counted } from "./line.ts";
import { fixed, type Sentences, sentenceOf } from "./refusals/explanation.ts";
import { explainRefusal } from "./refusals.ts";

const faces = (rolled: number[]) => `[${rolled.join(" ")}]`;

const causes: Sentences<Flaw> = {
  "not-an-export": fixed(
    "O arquivo não é uma aventura da Súmula nem uma exportação jsonl.",
    "The file is neither a Súmula adventure nor a jsonl export.",
  ),
  "line-endings": fixed(
    "A exportação foi salva de novo com outra codificação ou outras quebras de linha. Exporte-a com --out.",
    "The export was saved again with another encoding or other line endings. Export it with --out.",
  ),
  header: fixed(
    "A primeira linha da exportação foi alterada, ou não descreve estes registros.",
    "The export's first line was changed, or does not describe these commits.",
  ),
  unreadable: fixed("está cortado ou ilegível.", "it is truncated or unreadable."),
  missing: fixed("está faltando; a súmula foi cortada.", "it is missing; the log was truncated."),
  surplus: fixed("há algo depois do fim da exportação.", "something follows the end of the export."),
  "out-of-order": ({ found }) => ({ pt: `em seu lugar está o ${found}.`, en: `commit ${found} is in its place.` }),
  hash: fixed(
    "o hash não confere; foi alterado depois de gravado.",
    "its hash does not match; it was changed after it was written.",
  ),
  malformed: ({ detail }) => ({ pt: `está malformado (${detail}).`, en: `it is malformed (${detail}).` }),
  "newer-format": ({ version }) => ({
    pt: `O formato ${version} é mais novo que este programa. Atualize a Súmula.`,
    en: `Format ${version} is newer than this program. Update Súmula.`,
  }),
  "newer-rules": ({ version }) => ({
    pt: `A versão ${version} das regras é mais nova que este programa. Atualize a Súmula.`,
    en: `Version ${version} of the rules is newer than this program. Update Súmula.`,
  }),
  refused: ({ refusal }) => ({
    pt: `seu comando teria sido recusado. ${explainRefusal(refusal, "pt")}`,
    en: `its command would have been refused. ${explainRefusal(refusal, "en")}`,
  }),
  decision: ({ detail }) => ({
    pt: `não é o que as regras decidem com seu comando e seus dados (${detail}).`,
    en: `it is not what the rules decide from its command and its dice (${detail}).`,
  }),
  shown: fixed(
    "o que os jogadores veem não é a parte pública do que foi gravado.",
    "what players are shown is not the public part of what was stored.",
  ),
  housekeeping: fixed(
    "não é uma anotação que o programa faria ali.",
    "it is not a note that the program would make there.",
  ),
  counter: fixed("o contador de um dado pula ou se repete.", "a die's counter skips or repeats."),
  "roll-number": fixed("o número de uma rolagem pula ou se repete.", "a roll's number skips or repeats."),
  seed: fixed(
    "uma semente não confere com o hash prometido, ou está fora de lugar.",
    "a seed does not match the hash that was promised, or is out of place.",
  ),
  die: ({ stored, drawn }) => ({
    pt: `um dado consta como ${faces(stored)}, mas a semente dá ${faces(drawn)}.`,
    en: `a die is on record as ${faces(stored)}, but the seed gives ${faces(drawn)}.`,
  }),
  faces: ({ roll }) => ({
    pt: `a rolagem #${roll} foi jogada com faces que não são as de seu dado.`,
    en: `roll #${roll} was played with faces that are not its die's.`,
  }),
  snapshot: fixed(
    "a mesa guardada em cache (snapshot) não é a que os registros dão.",
    "the cached table (snapshot) is not the one that the commits give.",
  ),
  index: fixed(
    "o índice guardado em cache não é o que os registros dão. `sumula move` faz uma cópia com um índice novo.",
    "the cached index is not the one that the commits give. `sumula move` makes a copy with a new one.",
  ),
  "receipt-unreadable": fixed(
    "Isso não é um recibo. Ele foi copiado inteiro?",
    "That is not a receipt. Was it copied whole?",
  ),
  "receipt-foreign": fixed("O recibo é de outra aventura.", "The receipt is of another adventure."),
  "receipt-rewritten": fixed(
    "não é o do recibo; a súmula foi reescrita nele ou antes dele.",
    "it is not the one in the receipt; the log was rewritten at it or before it.",
  ),
  "not-nonces": fixed(
    'Isso não é um arquivo de nonces. Ele é salvo na página, em Ajustes, com "Salvar recibo e nonces".',
    'That is not a file of nonces. One is saved from the page, in Settings, with "Save receipt and nonces".',
  ),
  "nonces-damaged": ({ detail }) => ({
    pt: `O arquivo de nonces foi cortado ou alterado (${detail}). Salve-o de novo na página.`,
    en: `The file of nonces was cut or changed (${detail}). Save it from the page again.`,
  }),
  "nonces-foreign": fixed("O arquivo de nonces é de outra aventura.", "The file of nonces is of another adventure."),
  "nonce-replaced": fixed(
    "a rolagem não usou o nonce que o jogador enviou.",
    "the roll did not use the nonce that the player sent.",
  ),
  "nonce-moved": fixed(
    "outro dado ou registro foi posto antes da rolagem do jogador, ou junto dela, depois de enviado o nonce.",
    "another die or commit was put before the player's roll, or with it, after the nonce was sent.",
  ),
  "nonce-seed-changed": fixed(
    "a semente foi trocada depois de enviado o nonce do jogador.",
    "the seed was changed after the player's nonce was sent.",
  ),
  "nonce-other-die": fixed(
    "no lugar da rolagem do jogador há um dado da mesa, um dado secreto ou outro número de dados.",
    "a table die, a secret die or another number of dice is in place of the player's roll.",
  ),
  "nonce-not-rolled": fixed(
    "o servidor aceitou a rolagem do jogador, mas ela não foi jogada ali.",
    "the server accepted the player's roll, but it was not played there.",
  ),
  "receipt-cut": ({ length }) => ({
    pt: `está faltando. O recibo vai até o ${length}: a súmula foi cortada, ou esta cópia é mais antiga que ele.`,
    en: `it is missing. The receipt runs to ${length}: the log was cut, or this copy is older than it.`,
  }),
};

export const explainFlaw = (flaw: Flaw, lang: Lang): string =>
  (flaw.commit > 0 ? `${{ pt: "Registro", en: "Commit" }[lang]} ${flaw.commit}: ` : "") +
  sentenceOf<Flaw>(causes, flaw)[lang];

const doubts: Sentences<Doubt> = {
  "table-dice": ({ rolls }) => ({
    pt: `${counted(rolls, "rolagem", "rolagens")} com dados da mesa: vale a palavra de quem digitou.`,
    en: `${counted(rolls, "roll", "rolls")} with table dice: there is only the word of whoever typed them.`,
  }),
  "unrevealed-dice": ({ rolls }) => ({
    pt: `${counted(rolls, "rolagem", "rolagens")} de semente ainda secreta: os jogadores conferem as abertas depois de "revela"; as de trás do escudo, só na exportação do mestre, depois de "revela escudo".`,
    en: `${counted(rolls, "roll", "rolls")} from a seed that is still secret: players can check the open ones after "reveal"; those behind the screen, only in the GM's export, after "reveal screen".`,
  }),
  "hidden-dice": ({ rolls }) => ({
    pt: `${counted(rolls, "rolagem", "rolagens")} atrás do escudo: esta cópia não tem as faces. Só se conferiu que a semente revelada é a prometida e que nenhum contador pula.`,
    en: `${counted(rolls, "roll", "rolls")} behind the screen: this copy lacks the faces. All that was checked is that the revealed seed is the promised one and that no counter skips.`,
  }),
  "abandoned-dice": ({ rolls }) => ({
    pt: `${counted(rolls, "rolagem", "rolagens")} de semente abandonada: não há mais como conferir.`,
    en: `${counted(rolls, "roll", "rolls")} from an abandoned seed: there is no longer any way to check.`,
  }),
  "abandoned-seeds": ({ commits }) => ({
    pt: `Sementes abandonadas sem revelar, como após uma importação (registro ${commits.join(", ")}).`,
    en: `Seeds were abandoned unrevealed, as after an import (commit ${commits.join(", ")}).`,
  }),
  "unused-nonces": ({ commits }) => ({
    pt: `${counted(commits.length, "nonce enviado e não usado", "nonces enviados e não usados")} (registro ${commits.join(", ")}): alguém jogou antes, ou o servidor recusou um dado de que não gostou.`,
    en: `${counted(commits.length, "nonce", "nonces")} sent and not used (commit ${commits.join(", ")}): somebody played first, or the server refused a die that it disliked.`,
  }),
  "hidden-decisions": fixed(
    "As decisões: a cópia dos jogadores não tem os comandos nem as fichas do mestre, e não pode refazê-las.",
    "The decisions: the players' copy lacks the commands and the GM's sheets, and cannot make them again.",
  ),
  "no-receipt": fixed(
    "Que nada foi cortado do fim nem reescrito por inteiro: para isso, dê um recibo com --receipt.",
    "That nothing was cut from the end or rewritten whole: for that, give a receipt with --receipt.",
  ),
  "after-receipt": ({ commits }) => ({
    pt: `${counted(commits, "registro", "registros")} depois do recibo, que ele não cobre.`,
    en: `${counted(commits, "commit", "commits")} after the receipt, which it does not cover.`,
  }),
};

export const explainDoubt = (doubt: Doubt, lang: Lang): string => sentenceOf<Doubt>(doubts, doubt)[lang];

/** What a verification that passed has proved, a sentence each. */
export function explainProof(verified: Extract<Verification, { ok: true }>, lang: Lang): string[] {
  const { commits, decided, dice, vouched, nonces } = verified;
  const lines = [
    {
      pt: `A cadeia de hashes está inteira: ${counted(commits, "registro", "registros")}.`,
      en: `The hash chain is whole: ${counted(commits, "commit", "commits")}.`,
    },
    decided > 0 && {
      pt: "Cada comando foi decidido de novo, com o mesmo resultado.",
      en: "Every command was decided again, with the same result.",
    },
    dice.revealed > 0 && {
      pt: `${counted(dice.revealed, "rolagem recalculada", "rolagens recalculadas")} a partir de sementes reveladas.`,
      en: `${counted(dice.revealed, "roll", "rolls")} recomputed from revealed seeds.`,
    },
    nonces && {
      pt: `${counted(nonces.used, "rolagem usou", "rolagens usaram")} o nonce do jogador, logo após o registro que ele tinha visto.`,
      en: `${counted(nonces.used, "roll", "rolls")} used the player's nonce, just after the commit that they had seen.`,
    },
    vouched !== null && {
      pt: `O recibo confere: nada mudou até o registro ${vouched}.`,
      en: `The receipt matches: nothing has changed up to commit ${vouched}.`,
    },
  ];
  return lines.flatMap((both) => (both ? both[lang] : []));
}
