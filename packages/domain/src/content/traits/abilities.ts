import { hasTrait } from "../../engine/owned-entries.ts";
import { trainingFor } from "../../engine/skills.ts";
import type { Change, Entry } from "../../engine/types.ts";
import { stem } from "../../model/names.ts";
import { readSenses } from "./details.ts";

const skill = (pt: string, en: string, aliases?: string[]): Entry => ({
  kind: "trait",
  name: { pt, en },
  aliases,
  basic: true,
});
const school = (pt: string, en: string): Entry => ({ kind: "trait", name: { pt, en }, magic: true });

const earthy = ["Animais", "Animals", "Esporte", "Sobrevivência", "Survival"].map(stem);

export const abilities = {
  aceleracao: {
    kind: "trait",
    name: { pt: "Aceleração", en: "Acceleration" },
    basic: true,
    always: {
      changes({ self }, { kind }, context): Change[] {
        const { rules, encounter } = context.game;
        if (kind === "contest") {
          const add = encounter?.kind === "chase" && encounter.terrain === "open" ? 2 : 1;
          return [
            { on: "FA", add },
            { on: "FD", add },
          ];
        }
        if (kind === "flight") return [{ on: "test", add: 1 }];
        if (hasTrait(context, self, "teleporte")) return [];
        if (kind === "dodge") return [{ on: "test", add: 1 }];
        return rules.includes("alpha-initiative") ? [{ on: "initiative", add: 1 }] : [];
      },
    },
  },
  teleporte: {
    kind: "trait",
    name: { pt: "Teleporte", en: "Teleport" },
    aliases: ["Teletransporte"],
    basic: true,
    always: { changes: (_, { kind }) => [{ on: kind === "dodge" ? "test" : "initiative", add: 2 }] },
  },
  acrobacia: skill("Acrobacia", "Acrobatics"),
  dirigir: skill("Dirigir", "Driving", ["Condução"]),
  pilotagem: skill("Pilotagem", "Piloting", ["Pilotar"]),
  esporte: skill("Esporte", "Sports"),
  maquinas: skill("Máquinas", "Machines"),
  genialidade: {
    kind: "trait",
    name: { pt: "Genialidade", en: "Genius" },
    always: { changes: (_, { kind }) => (kind === "skill" ? [{ on: "test", add: 2 }] : []) },
  },
  inculto: {
    kind: "trait",
    name: { pt: "Inculto", en: "Uneducated" },
    uncertain: true,
    always: {
      changes: (_, { skill: name }) =>
        name && !trainingFor(name).some((form) => earthy.includes(form)) ? [{ on: "test", add: -3 }] : [],
    },
  },
  "audicao-agucada": { kind: "trait", name: { pt: "Audição Aguçada", en: "Keen Hearing" } },
  radar: { kind: "trait", name: { pt: "Radar", en: "Radar" } },
  "ver-o-invisivel": { kind: "trait", name: { pt: "Ver o Invisível", en: "See Invisible" } },
  "sentidos-especiais": {
    kind: "trait",
    name: { pt: "Sentidos Especiais", en: "Special Senses" },
    read: readSenses,
  },
  "magia-branca": school("Magia Branca", "White Magic"),
  "magia-elemental": school("Magia Elemental", "Elemental Magic"),
  "magia-negra": school("Magia Negra", "Black Magic"),
  arcano: school("Arcano", "Arcane"),
  "magia-irresistivel": {
    kind: "trait",
    name: { pt: "Magia Irresistível", en: "Irresistible Magic" },
    pointALevel: true,
    always: { imposes: ({ level }, { kind }) => (kind === "resist" ? [{ on: "test", add: -level }] : []) },
  },
} satisfies Record<string, Entry>;
