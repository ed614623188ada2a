import type { Command, Id } from "@sumula/library";
import { refuse, requireGm } from "../call.ts";
import type { Dialog } from "./dialog.ts";

type Ground = Pick<Extract<Command, { type: "StartRace" }>, "terrain" | "travel">;

/** Asks who takes part in a fight, a chase or a race. Each runner leads a team, and may have a vehicle and riders. */
export const encounterDialog: Dialog = async (call, ask, [kind]) => {
  const { adventure, say } = call;
  requireGm(call);
  const { characters } = await adventure.state();
  // The first menu holds 25, so the players' characters come first, and then the GM's newest.
  const standing = characters.filter(({ fallen, link }) => !fallen && !link?.asForm);
  const people = [
    ...standing.filter(({ owner }) => owner === "player"),
    ...standing.filter(({ owner }) => owner === "gm").reverse(),
  ].map(({ id, name }) => ({ value: id, label: name }));
  if (people.length < 2)
    refuse(say("É preciso ter dois personagens de pé.", "It takes two characters who are standing."));

  const placed = new Set<Id>();
  /** Offers those whom no earlier question has placed. */
  const place = (key: string, label: string, several = true): Id[] => {
    const ids = ask({ key, label, several, choices: people.filter(({ value }) => !placed.has(value)) });
    for (const id of ids) placed.add(id);
    return ids;
  };

  if (kind === "fight") {
    const sides: Id[][] = [];
    do sides.push(place(`side ${sides.length}`, `${say("Lado", "Side")} ${sides.length + 1}`));
    while (sides.length < 2 || sides.at(-1)?.length);
    const choices = people.filter(({ value }) => placed.has(value));
    const surprised = ask({ key: "surprised", label: say("Surpresos", "Surprised"), choices, several: true });
    const filled = sides.filter(({ length }) => length > 0);
    return {
      lines: [`**${say("Combate", "Fight")}**`],
      command:
        filled.length > 1 ? { type: "StartFight", sides: filled, ...(surprised[0] && { surprised }) } : undefined,
    };
  }

  const runners =
    kind === "race"
      ? [place("racers", say("Quem corre", "Who races"))]
      : [place("pursuers", say("Quem persegue", "Who pursues")), place("targets", say("Quem foge", "Who flees"))];
  const [first = [], second = []] = runners.map((side) =>
    side.map((id) => {
      const name = people.find(({ value }) => value === id)?.label;
      const [vehicle] = place(`vehicle ${id}`, say(`Veículo de ${name}`, `${name}'s vehicle`), false);
      const riders = place(`riders ${id}`, say(`Vão com ${name}`, `With ${name}`));
      return { people: [id, ...riders], ...(vehicle && { vehicle }) };
    }),
  );
  const askGround = <K extends keyof Ground>(key: K, label: string, names: Record<Ground[K] & string, string>) => {
    const choices = Object.entries<string>(names).map(([value, label]) => ({ value, label }));
    const [value] = ask({ key, label, choices });
    return (value ? { [key]: value } : {}) as Pick<Ground, K>;
  };
  const ground = {
    ...askGround("terrain", say("Terreno", "Terrain"), {
      open: say("aberto", "open"),
      tight: say("estreito", "tight"),
      closed: say("fechado", "closed"),
    }),
    ...askGround("travel", say("Como vão", "Travel"), {
      foot: say("a pé", "on foot"),
      driving: say("dirigindo", "driving"),
      piloting: say("pilotando", "piloting"),
    }),
  };
  if (kind === "race")
    return {
      lines: [`**${say("Corrida", "Race")}**`],
      command: first.length > 1 ? { type: "StartRace", teams: first, ...ground } : undefined,
    };
  const [[pursuers, ...morePursuers], [targets, ...moreTargets]] = [first, second];
  return {
    lines: [`**${say("Perseguição", "Chase")}**`],
    command: pursuers && targets && { type: "StartChase", pursuers, targets, morePursuers, moreTargets, ...ground },
  };
};
