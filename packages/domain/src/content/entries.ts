import { conditions } from "./conditions.ts";
import { pursuerManoeuvres } from "./manoeuvres/pursuer.ts";
import { eitherSideManoeuvres, targetManoeuvres } from "./manoeuvres/target.ts";
import { spells } from "./spells.ts";
import { abilities } from "./traits/abilities.ts";
import { attackingTraits } from "./traits/attacking.ts";
import { defendingTraits } from "./traits/defending.ts";
import { disadvantages } from "./traits/disadvantages.ts";
import { switchedTraits } from "./traits/switches.ts";
import { vitalityTraits } from "./traits/vitality.ts";

// These ids are stored in the log. None may be renamed or removed.
export const entries = {
  ...eitherSideManoeuvres,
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
};

export type EntryId = keyof typeof entries;
