import type { Bilingual, Lang } from "@sumula/domain";
import type { Expectation, NotationRefusal, SheetWarning } from "@sumula/notation";
import { explainSheet } from "./sheets.ts";

const expectations: Record<Expectation, Bilingual> = {
  name: { pt: "o nome de um personagem", en: "a character's name" },
  number: { pt: "um número inteiro", en: "a whole number" },
  end: { pt: "o fim da linha", en: "the end of the line" },
  sides: { pt: "dois lados, como em: combate Lia contra Troll", en: "two sides, as in: fight Lia vs Troll" },
  parties: { pt: "dois lados, como em: perseguição Troll atrás de Lia", en: "two sides, as in: chase Troll after Lia" },
  vehicle: {
    pt: "um veículo só para o primeiro de cada equipe (separe as equipes com |)",
    en: "a vehicle for the first of each team only (divide teams with |)",
  },
  modifier: { pt: "um modificador, como F+2 ou FD-1", en: "a modifier, such as F+2 or FD-1" },
  rounds: { pt: "uma duração, como: por 2 rodadas", en: "a duration, such as: for 2 rounds" },
  pool: { pt: "uma quantia, como 3 PV, 1d+2 PM ou 1 PE", en: "an amount, such as 3 PV, 1d+2 PM or 1 PE" },
  hours: { pt: "uma duração, como: 8 horas", en: "a duration, such as: 8 hours" },
  formula: { pt: "uma rolagem, como 2d+2", en: "a roll, such as 2d+2" },
  test: { pt: "uma característica ou perícia, como H-1", en: "a characteristic or a skill, such as H-1" },
  attackStat: { pt: "F ou PdF", en: "F or PdF" },
  hiddenPower: { pt: "um ponto por ação, como F+1", en: "one point an action, such as F+1" },
  what: { pt: "o nome de uma vantagem, magia ou manobra", en: "the name of a trait, a spell or a manoeuvre" },
  roll: { pt: "o número de uma rolagem, como #7", en: "a roll's number, such as #7" },
  action: { pt: "o número de uma ação, como @12", en: "an action's number, such as @12" },
  rollOrAction: { pt: "uma rolagem (#7) ou uma ação (@12)", en: "a roll (#7) or an action (@12)" },
  faces: { pt: "o dado certo, como em: corrige #7 [3]", en: "the right die, as in: correct #7 [3]" },
  actionLine: { pt: "a linha de uma única ação", en: "the line of a single action" },
  text: { pt: "um texto", en: "some text" },
  rule: {
    pt: "uma regra: esquiva, morte, escalas, concentrado, iniciativa alpha, alpha, errata ou básicas",
    en: "a rule: dodge, death, scales, focus, alpha initiative, alpha, errata or basic",
  },
  terrain: { pt: "um terreno: aberto, fechado ou estreito", en: "a terrain: open, closed or tight" },
  chaseClause: {
    pt: "a pé, dirigindo, pilotando, terreno, distância, fuga em ou ataques FA-2",
    en: "on foot, driving, piloting, terrain, gap, escape at or attacks FA-2",
  },
  raceClause: {
    pt: "a pé, dirigindo, pilotando, terreno, chegada em ou ataques FA-2",
    en: "on foot, driving, piloting, terrain, finish at or attacks FA-2",
  },
  reaction: {
    pt: "uma reação, como esquiva, ou uma decisão, como FA+2, dano 3, extra ou sem custo",
    en: "a reaction, such as dodge, or a decision, such as FA+2, damage 3, extra or free",
  },
  scope: { pt: "refazer ou sem refazer", en: "replay or record only" },
  damageType: { pt: "um tipo de dano, como fogo", en: "a damage type, such as fire" },
  power: {
    pt: "algo como: magia Raio: 3 PM; FA H+2d; elétrico; resiste R-1 ou paralisado por 2 rodadas",
    en: "something like: spell Bolt: 3 PM; FA H+2d; electric; resist R-1 or paralysed for 2 rounds",
  },
  label: {
    pt: "um rótulo antes do dado: fa, fd, esquiva, teste, distância, dano ou morte",
    en: "a label before the die: fa, fd, dodge, test, gap, damage or death",
  },
  pack: {
    pt: "alpha, ou um arquivo, como em: pacote de casa.yaml",
    en: "alpha, or a file, as in: pack from house.yaml",
  },
  link: { pt: "algo como: vincula Lobo a Lia", en: "something like: link Wolf to Lia" },
  oneName: { pt: "um só personagem", en: "one character only" },
  newName: { pt: "algo como: renomeia Rato 1 para Ratão", en: "something like: rename Rat 1 to Big Rat" },
  owner: {
    pt: "algo como: entrega Lia aos jogadores, ou ao mestre",
    en: "something like: hand Lia to the players, or to the GM",
  },
  adjustment: {
    pt: "algo como: ajusta Lia: F3 H+1; 20 PV; +Aceleração, -Fúria",
    en: "something like: adjust Lia: F3 H+1; 20 PV; +Acceleration, -Fury",
  },
  condition: {
    pt: "algo como: condição Veneno: F-1, H-1; perde 1 PV por rodada; indefeso; sem ação",
    en: "something like: condition Poison: F-1, H-1; loses 1 PV a round; helpless; no action",
  },
  attackFormula: {
    pt: "uma FA como F+1d ou H+2d-1, em que só se subtraem números",
    en: "an FA such as F+1d or H+2d-1, in which only numbers are subtracted",
  },
  fightClause: { pt: "algo como: surpresa Ogro", en: "something like: surprise Ogre" },
  diceFirst: { pt: "os dados antes dos dois-pontos", en: "the dice before the colon" },
  noDice: { pt: "uma linha sem dados", en: "a line with no dice" },
  quote: { pt: "as aspas de fechamento", en: "a closing quote" },
  bracket: { pt: "o colchete de fechamento", en: "a closing bracket" },
};

const truncated = (text: string) => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

function oneOf(choices: string[], or: string): string {
  const shown = choices.length > 8 ? [...choices.slice(0, 7), "…"] : choices;
  return `${shown.slice(0, -1).join(", ")} ${or} ${choices.at(-1)}`;
}

export function explainNotation(refusal: NotationRefusal | SheetWarning, lang: Lang): string {
  const say = (pt: string, en: string) => ({ pt, en })[lang];
  const meant = (likely?: string) => (likely ? say(` Quis dizer ${likely}?`, ` Did you mean ${likely}?`) : "");
  switch (refusal.code) {
    case "line-unknown": {
      const word = truncated(refusal.word);
      const help = say(" Digite ajuda para ver as linhas.", " Type help to see the lines.");
      return say(`Não entendi "${word}".`, `"${word}" is not understood.`) + (meant(refusal.likely) || help);
    }
    case "line-expected": {
      const wanted = expectations[refusal.expected][lang];
      const found = truncated(refusal.found);
      if (!found) return say(`Faltou ${wanted}.`, `Missing ${wanted}.`);
      return say(`Em vez de "${found}", esperava ${wanted}.`, `In place of "${found}", expected ${wanted}.`);
    }
    case "line-unknown-name": {
      const name = truncated(refusal.name);
      const unknown = say(`Não há personagem chamado "${name}".`, `There is no character called "${name}".`);
      return unknown + meant(refusal.likely);
    }
    case "line-ambiguous-name": {
      const fits = say(`"${refusal.name}" serve para mais de um.`, `"${refusal.name}" fits more than one.`);
      return fits + meant(oneOf(refusal.choices, say("ou", "or")));
    }
    case "line-other-die":
      return say(
        `Só há dados de seis faces, e não ${refusal.die}.`,
        `There are six-sided dice only, and no ${refusal.die}.`,
      );
    case "line-nameless-sheet":
      return say(
        "A ficha precisa de um nome, como em: ficha Lia: F1 H2 R2 A1 PdF0",
        "A sheet needs a name, as in: sheet Lia: F1 H2 R2 A1 PdF0",
      );
    case "line-no-files":
      return say(
        "Daqui não se lê arquivo. Cole a ficha na linha.",
        "No file can be read from here. Paste the sheet on the line.",
      );
    case "line-unreadable-file": {
      const { path, cause } = refusal;
      return say(`Não consegui ler ${path}: ${cause}`, `Could not read ${path}: ${cause}`);
    }
    default:
      return explainSheet(refusal, lang);
  }
}
