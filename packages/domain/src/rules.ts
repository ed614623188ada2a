import type { Entry, Rulebook } from "./action/rulebook.ts";
import { conditions } from "./adventure/conditions.ts";
import { deathConditions } from "./adventure/death.ts";
import { pursuerManoeuvres } from "./chase/pursuer-manoeuvres.ts";
import { running, targetManoeuvres } from "./chase/target-manoeuvres.ts";
import { spells } from "./spells/spells.ts";
import { attackingTraits } from "./traits/attacking.ts";
import { burdens } from "./traits/burdens.ts";
import { defendingTraits } from "./traits/defending.ts";
import { switchedTraits } from "./traits/switches.ts";
import { talents } from "./traits/talents.ts";
import { vitalityTraits } from "./traits/vitality.ts";

// These ids are stored in the log. None may be renamed or removed.
const entries = {
  ...running,
  ...pursuerManoeuvres,
  ...targetManoeuvres,
  ...attackingTraits,
  ...defendingTraits,
  ...vitalityTraits,
  ...talents,
  ...burdens,
  ...switchedTraits,
  ...spells,
  ...conditions,
  ...deathConditions,
};

export type EntryId = keyof typeof entries;

/**
 * A change that decides any released action differently needs a new version here, with the old one kept:
 * `verify` and rulings decide every action again under the version in its commit.
 */
export const currentRules: Rulebook = { version: 1, entries: new Map<string, Entry>(Object.entries(entries)) };

export const rulebookOf = (version: number): Rulebook | undefined => (version === 1 ? currentRules : undefined);
