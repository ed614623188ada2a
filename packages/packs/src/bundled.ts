/// <reference path="./yaml.d.ts" />

import conditions from "../alpha/conditions.yaml?raw";
import items from "../alpha/items.yaml?raw";
import pack from "../alpha/pack.yaml?raw";
import races from "../alpha/races.yaml?raw";
import skills from "../alpha/skills.yaml?raw";
import attacks from "../alpha/spells-attacks.yaml?raw";
import cures from "../alpha/spells-cures.yaml?raw";
import protections from "../alpha/spells-protections.yaml?raw";
import resisted from "../alpha/spells-resisted.yaml?raw";
import story from "../alpha/spells-story.yaml?raw";
import summons from "../alpha/spells-summons.yaml?raw";
import traits from "../alpha/traits.yaml?raw";

/** The text of each pack that comes with the program. */
export const bundledPacks = {
  alpha: [pack, races, traits, skills, items, conditions, attacks, resisted, protections, cures, summons, story].join(
    "\n---\n",
  ),
};
