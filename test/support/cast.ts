/** The openings that the tests of the rules share. Each field adds traits to the sheet of that name. */

const sheet = (start: string, traits?: string) => (traits ? `${start}; ${traits}` : start);
const choosing = (rules?: string) => (rules ? `regras ${rules}` : "");

interface Woods {
  rules?: string;
  iara?: string;
  urso?: string;
  onca?: string;
}

/**
 * |      | PV, PM | melee  | shot   | FD     |
 * | Iara | 15     | 5 + 1d | 4 + 1d | 4 + 1d |
 * | Onça | 10     | 3 + 1d | 3 + 1d | 2 + 1d |
 * | Urso | 30     | 4 + 1d | 3 + 1d | 3 + 1d |
 */
export const woods = ({ rules, iara, urso, onca }: Woods = {}) => `
  ${choosing(rules)}
  ${sheet("ficha Iara: F2 H3 R3 A1 PdF1", iara)}
  ${sheet("pdm Onça: F1 H2 R2 A0 PdF1", onca)}
  ${sheet("pdm Urso: F3 H1 R6 A2 PdF2", urso)}`;

/** Iara against Urso, and her turn. */
export const duel = (cast?: Woods) => `${woods(cast)}
  combate Iara contra Urso
  iniciativa Iara[5] Urso[1]`;

/** Iara against Onça and Urso, who act in that order. */
export const brawl = (cast?: Woods) => `${woods(cast)}
  combate Iara contra Onça, Urso
  iniciativa Iara[5] Onça[2] Urso[1]`;

interface Road {
  rules?: string;
  lebre?: string;
  galgo?: string;
}

/**
 * Lebre and Galgo have the same H, so a margin is the difference of the dice. Trained, they pass a crash check on 3.
 * Each has 20 PV, FA 7 + 1d and FD 6 + 1d, and adds 5 to a hit on the other.
 */
export const road = ({ rules, lebre = "Esporte, Máquinas", galgo = "Esporte, Máquinas" }: Road = {}) => `
  ${choosing(rules)}
  ${sheet("ficha Lebre: F2 H5 R4 A1 PdF2", lebre)}
  ${sheet("pdm Galgo: F2 H5 R4 A1 PdF2", galgo)}
  ficha Sapo: F1 H1 R2 A0 PdF1
  pdm Furão: F1 H1 R2 A0 PdF1
  ficha Jipe: F1 H0 R4 A2 PdF0
  pdm Trator: F4 H0 R6 A3 PdF0`;

const pursuit = (initiative: string) => (gap: number, cast?: Road) =>
  `${road(cast)}
  perseguição Galgo atrás de Lebre; distância ${gap}; fuga em 60
  iniciativa ${initiative}`;

export const galgoFirst = pursuit("Galgo[5] Lebre[2]");
export const lebreFirst = pursuit("Lebre[5] Galgo[2]");

/** Galgo, Lebre, Furão and Sapo, in that order, the last two riding along. */
export const convoy = (gap: number, cast?: Road) => `${road(cast)}
  perseguição Galgo em Trator, Furão atrás de Lebre em Jipe, Sapo; distância ${gap}; fuga em 60
  iniciativa Galgo[5] Lebre[2] Furão[3] Sapo[1]`;

/** Both runners run and the gap stays, which opens the attacks. */
export const stalemate = `
  Galgo corre fa[1] fd[6]
  Lebre corre fa[1] fd[6]`;
