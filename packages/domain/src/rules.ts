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

/** The rules as they stood at one version: an entry that came later is unknown to them. */
export const rulebookAt = (version: number, all: Record<string, Entry>): Rulebook => ({
  version,
  entries: new Map(Object.entries(all).filter(([, { since = 1 }]) => since <= version)),
});

/**
 * `verify` and rulings decide every action again under the version in its commit. A new entry starts a version with its
 * `since`; any other change that decides a released action differently needs one too, with the old behaviour kept.
 */
const latest = Math.max(...Object.values<Entry>(entries).map(({ since = 1 }) => since));

export const currentRules: Rulebook = rulebookAt(latest, entries);

const rulebooks = [...Array.from({ length: latest - 1 }, (_, index) => rulebookAt(index + 1, entries)), currentRules];

export const rulebookOf = (version: number): Rulebook | undefined => rulebooks[version - 1];
