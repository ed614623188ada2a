import type { Bilingual, Lang } from "@sumula/domain";
import type { Doubt, Flaw } from "@sumula/journal";
import { counted } from "./line.ts";
import { explainRefusal } from "./refusals.ts";

const faces = (rolled: number[]) => `[${rolled.join(" ")}]`;

function causeOf(flaw: Flaw): Bilingual {
  switch (flaw.code) {
    case "not-an-export":
      return {
        pt: "O arquivo não é uma aventura da Súmula nem uma exportação jsonl.",
        en: "The file is neither a Súmula adventure nor a jsonl export.",
      };
    case "line-endings":
      return {
        pt: "A exportação foi salva de novo com outra codificação ou outras quebras de linha. Exporte-a com --out.",
        en: "The export was saved again with another encoding or other line endings. Export it with --out.",
      };
    case "header":
      return {
        pt: "A primeira linha da exportação foi alterada, ou não descreve estes registros.",
        en: "The export's first line was changed, or does not describe these commits.",
      };
    case "unreadable":
      return { pt: "está cortado ou ilegível.", en: "it is truncated or unreadable." };
    case "missing":
      return { pt: "está faltando; a súmula foi cortada.", en: "it is missing; the log was truncated." };
    case "surplus":
      return { pt: "há algo depois do fim da exportação.", en: "something follows the end of the export." };
    case "out-of-order":
      return { pt: `em seu lugar está o ${flaw.found}.`, en: `commit ${flaw.found} is in its place.` };
    case "hash":
      return {
        pt: "o hash não confere; foi alterado depois de gravado.",
        en: "its hash does not match; it was changed after it was written.",
      };
    case "malformed":
      return { pt: `está malformado (${flaw.detail}).`, en: `it is malformed (${flaw.detail}).` };
    case "newer-format":
      return {
        pt: `O formato ${flaw.version} é mais novo que este programa. Atualize a Súmula.`,
        en: `Format ${flaw.version} is newer than this program. Update Súmula.`,
      };
    case "newer-rules":
      return {
        pt: `A versão ${flaw.version} das regras é mais nova que este programa. Atualize a Súmula.`,
        en: `Version ${flaw.version} of the rules is newer than this program. Update Súmula.`,
      };
    case "refused":
      return {
        pt: `seu comando teria sido recusado. ${explainRefusal(flaw.refusal, "pt")}`,
        en: `its command would have been refused. ${explainRefusal(flaw.refusal, "en")}`,
      };
    case "decision":
      return {
        pt: `não é o que as regras decidem com seu comando e seus dados (${flaw.detail}).`,
        en: `it is not what the rules decide from its command and its dice (${flaw.detail}).`,
      };
    case "shown":
      return {
        pt: "o que os jogadores veem não é a parte pública do que foi gravado.",
        en: "what players are shown is not the public part of what was stored.",
      };
    case "housekeeping":
      return {
        pt: "não é uma anotação que o programa faria ali.",
        en: "it is not a note that the program would make there.",
      };
    case "counter":
      return { pt: "o contador de um dado pula ou se repete.", en: "a die's counter skips or repeats." };
    case "roll-number":
      return { pt: "o número de uma rolagem pula ou se repete.", en: "a roll's number skips or repeats." };
    case "seed":
      return {
        pt: "uma semente não confere com o hash prometido, ou está fora de lugar.",
        en: "a seed does not match the hash that was promised, or is out of place.",
      };
    case "die":
      return {
        pt: `um dado consta como ${faces(flaw.stored)}, mas a semente dá ${faces(flaw.drawn)}.`,
        en: `a die is on record as ${faces(flaw.stored)}, but the seed gives ${faces(flaw.drawn)}.`,
      };
    case "faces":
      return {
        pt: `a rolagem #${flaw.roll} foi jogada com faces que não são as de seu dado.`,
        en: `roll #${flaw.roll} was played with faces that are not its die's.`,
      };
    case "snapshot":
      return {
        pt: "a mesa guardada em cache (snapshot) não é a que os registros dão.",
        en: "the cached table (snapshot) is not the one that the commits give.",
      };
    case "receipt-unreadable":
      return {
        pt: "Isso não é um recibo. Ele foi copiado inteiro?",
        en: "That is not a receipt. Was it copied whole?",
      };
    case "receipt-foreign":
      return { pt: "O recibo é de outra aventura.", en: "The receipt is of another adventure." };
    case "receipt-rewritten":
      return {
        pt: "não é o do recibo; a súmula foi reescrita nele ou antes dele.",
        en: "it is not the one in the receipt; the log was rewritten at it or before it.",
      };
    case "receipt-cut":
      return {
        pt: `está faltando. O recibo vai até o ${flaw.length}: a súmula foi cortada, ou esta cópia é mais antiga que ele.`,
        en: `it is missing. The receipt runs to ${flaw.length}: the log was cut, or this copy is older than it.`,
      };
  }
}

export const explainFlaw = (flaw: Flaw, lang: Lang): string =>
  (flaw.commit > 0 ? `${{ pt: "Registro", en: "Commit" }[lang]} ${flaw.commit}: ` : "") + causeOf(flaw)[lang];

function doubtOf(doubt: Doubt): Bilingual {
  const count = "rolls" in doubt ? doubt.rolls : 0;
  const [pt, en] = [counted(count, "rolagem", "rolagens"), counted(count, "roll", "rolls")];
  switch (doubt.code) {
    case "table-dice":
      return {
        pt: `${pt} com dados da mesa: vale a palavra de quem digitou.`,
        en: `${en} with table dice: there is only the word of whoever typed them.`,
      };
    case "unrevealed-dice":
      return {
        pt: `${pt} de semente ainda secreta: os jogadores só conferem depois de "revela" (ou "revela escudo").`,
        en: `${en} from a seed that is still secret: players can check only after "reveal" (or "reveal screen").`,
      };
    case "hidden-dice":
      return {
        pt: `${pt} atrás do escudo: esta cópia não tem as faces.`,
        en: `${en} behind the screen: this copy lacks the faces.`,
      };
    case "abandoned-dice":
      return {
        pt: `${pt} de semente abandonada: não há mais como conferir.`,
        en: `${en} from an abandoned seed: there is no longer any way to check.`,
      };
    case "abandoned-seeds":
      return {
        pt: `Sementes abandonadas sem revelar, como após uma importação (registro ${doubt.commits.join(", ")}).`,
        en: `Seeds were abandoned unrevealed, as after an import (commit ${doubt.commits.join(", ")}).`,
      };
    case "hidden-decisions":
      return {
        pt: "As decisões: a cópia dos jogadores não tem os comandos nem as fichas do mestre, e não pode refazê-las.",
        en: "The decisions: the players' copy lacks the commands and the GM's sheets, and cannot make them again.",
      };
    case "no-receipt":
      return {
        pt: "Que nada foi cortado do fim nem reescrito por inteiro: para isso, dê um recibo com --receipt.",
        en: "That nothing was cut from the end or rewritten whole: for that, give a receipt with --receipt.",
      };
    case "after-receipt":
      return {
        pt: `${counted(doubt.commits, "registro", "registros")} depois do recibo, que ele não cobre.`,
        en: `${counted(doubt.commits, "commit", "commits")} after the receipt, which it does not cover.`,
      };
  }
}

export const explainDoubt = (doubt: Doubt, lang: Lang): string => doubtOf(doubt)[lang];
