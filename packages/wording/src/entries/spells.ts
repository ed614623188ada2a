import type { Bilingual, EntryId } from "@sumula/domain";

export const spellTexts = {
  "ataque-magico": {
    pt: "FA = H + 1d + PM. Os PM podem ser divididos entre alvos, com uma FA para cada.",
    en: "A bolt whose FA is H + 1d plus its PM. Several targets share the PM, and each gets its own roll.",
  },
  "bola-de-fogo": {
    pt: "FA = H + 1d + PM, de fogo, uma só para todos os alvos.",
    en: "FA = H + 1d + PM, of fire, one for all targets.",
  },
  explosao: {
    pt: "FA = H + 1d a cada 2 PM, uma só para todos os alvos. A esquiva dá apenas FD+2.",
    en: "FA = H + 1d per 2 PM, one for all targets. A dodge gives only FD+2.",
  },
  "lanca-infalivel": {
    pt: "FA 2 por PM, sem dado, e o alvo conta como indefeso.",
    en: "FA 2 per PM, with no die, and the target counts as helpless.",
  },
  "enxame-de-trovoes": {
    pt: "FA = H + 2d, ignorando a A.",
    en: "FA = H + 2d, ignoring A.",
  },
  "inferno-de-gelo": {
    pt: "FA = H + 2d, ignorando a A. O alvo ferido testa R ou fica indefeso por uma rodada.",
    en: "FA = H + 2d, ignoring A. A target that is hurt tests R or is helpless for a round.",
  },
  "cura-magica": {
    pt: "Recupera 1d PV a cada 2 PM.",
    en: "Restores 1d PV per 2 PM.",
  },
  "aumento-de-dano": {
    pt: "F ou PdF +1 por PM, pagos de novo a cada rodada.",
    en: "F or PdF +1 per PM, paid again each round.",
  },
  "protecao-magica": {
    pt: "A+1 a cada 2 PM, pagos de novo a cada rodada.",
    en: "A+1 per 2 PM, paid again each round.",
  },
  cegueira: {
    pt: "O alvo testa R ou fica cego.",
    en: "The target tests R or is blinded.",
  },
  "paralisia-magica": {
    pt: "O alvo testa R ou fica indefeso e sem agir até ser atacado. Quem tem R maior que a H do conjurador é imune.",
    en: "Failing an R test leaves the target still and helpless until somebody attacks it. It does nothing to one whose R exceeds the caster's H.",
  },
  sono: {
    pt: "O alvo testa R+1 ou dorme, indefeso, até sofrer dano. Quem tem R maior que a H do conjurador é imune.",
    en: "Failing an R+1 test puts the target to sleep, helpless until hurt. It does nothing to one whose R exceeds the caster's H.",
  },
} satisfies Partial<Record<EntryId, Bilingual>>;
