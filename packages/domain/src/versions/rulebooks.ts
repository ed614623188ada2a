import { conditions } from "../content/conditions.ts";
import { pursuerManoeuvres } from "../content/manoeuvres/pursuer.ts";
import { running, targetManoeuvres } from "../content/manoeuvres/target.ts";
import { spells } from "../content/spells.ts";
import { abilities } from "../content/traits/abilities.ts";
import { attackingTraits } from "../content/traits/attacking.ts";
import { defendingTraits } from "../content/traits/defending.ts";
import { disadvantages } from "../content/traits/disadvantages.ts";
import { switchedTraits } from "../content/traits/switches.ts";
import { vitalityTraits } from "../content/traits/vitality.ts";
import { deathConditions } from "../engine/death-test.ts";
import type { Entry, Rulebook } from "../engine/types.ts";

// These ids are stored in the log. None may be renamed or removed.
const entries = {
  ...running,
  ...pursuerManoeuvres,
  ...targetManoeuvres,
  ...attackingTraits,
  ...defendingTraits,
  ...vitalityTraits,
  ...abilities,
  ...disadvantages,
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
