import type { Bilingual } from "@sumula/domain";
import { counted } from "../line.ts";
import { pastSessionNotice } from "../ruling-preview.ts";
import { type Explanations, fixed } from "./explanation.ts";

const dice = (count: number): Bilingual => ({ pt: counted(count, "dado", "dados"), en: counted(count, "die", "dice") });

export const rollRefusals = {
  "die-missing": ({ name, purpose, count }, { purposeName }) => {
    const example = `${purpose === "initiative" ? (name ?? "") : purposeName(purpose).toLowerCase()}[${count > 4 ? "3 3 …" : Array(count).fill(3).join(" ")}]`;
    return {
      pt: `Com dados físicos, falta rolar ${purposeName(purpose)}${name ? ` de ${name}` : ""} (${dice(count).pt}). Escreva como em: ${example}`,
      en: `With physical dice, ${name ? `${name}'s` : "the"} ${purposeName(purpose)} is missing (${dice(count).en}). Write it as in: ${example}`,
    };
  },
  "die-unused": ({ purpose, faces }, { purposeName }) => {
    const die = `${purposeName(purpose).toLowerCase()}[${faces.join(" ")}]`;
    return { pt: `Esta ação não pede o dado ${die}.`, en: `This action does not call for the die ${die}.` };
  },
  "wrong-dice-count": ({ purpose, wanted, given }, { purposeName }) => ({
    pt: `Aqui, ${purposeName(purpose)} leva ${dice(wanted).pt}, não ${given}.`,
    en: `Here, ${purposeName(purpose)} takes ${dice(wanted).en}, not ${given}.`,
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
  "still-held": ({ action, behind }) => ({
    pt: `A ação @${action} continua retida atrás da @${behind} e ainda não pode receber dados. Reescreva-a sem eles, ou troque um com: corrige #N [face]`,
    en: `Action @${action} is still held behind @${behind} and cannot take dice yet. Retype it without them, or change one with: correct #N [face]`,
  }),
  "reroll-physical": fixed(
    "Com dados físicos o programa não rola. Role na mesa e use: corrige #N [face]",
    "With physical dice the program does not roll. Roll at the table and use: correct #N [face]",
  ),
  "crosses-session": ({ actions }) => ({
    pt: `${pastSessionNotice(actions, "pt")} Acrescente "; refazer" para refazer, ou "; sem refazer" para só registrar.`,
    en: `${pastSessionNotice(actions, "en")} Add "; replay" to do so, or "; record only" just to record it.`,
  }),
} satisfies Partial<Explanations>;
