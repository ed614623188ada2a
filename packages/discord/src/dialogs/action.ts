import type { Command, Id, Option } from "@sumula/library";
import { type Call, refuse } from "../call.ts";
import { labelsOf, tagOfOption } from "../options.ts";
import { commandedBy, isStale, optionsFor } from "../panel.ts";
import { escaped, tagOf } from "../text.ts";
import { type Ask, type Dialog, numbered, upTo } from "./dialog.ts";

type Attack = Extract<Command, { type: "Attack" }>;

const mostBlowsOffered = 10;

const allows = async ({ adventure, sender }: Call, command: Command) =>
  (await adventure.preview(command, { sender })).ok;

/** Asks for the level and the PM of a trait or a spell, where it has more than one. */
function askSpending({ say }: Call, ask: Ask, option: Option, of = ""): { level?: number; pm?: number } {
  const key = tagOfOption(option);
  const [level] = ask({
    key: `level ${key}`,
    label: say("Nível", "Level") + of,
    choices: numbered(option.levels),
    usual: option.levels?.at(-1),
  });
  // With no answer the rules take the least, which can depend on the number of targets.
  const [pm] = ask({ key: `pm ${key}`, label: `PM${of}`, choices: numbered(option.pm) });
  return { ...(level && { level }), ...(pm && { pm }) };
}

const usesOf = ({ command }: Option) => (command.type === "Attack" && command.using) || [];

/** Offers the character's other traits that the rules take together with the attack's own. */
async function askTraits(call: Call, ask: Ask, option: Option, attack: Attack, all: Option[]) {
  const { lang, say } = call;
  const own = askSpending(call, ask, option);
  const using = usesOf(option).map((use) => ({ ...use, ...own }));
  const fitting: Option[] = [];
  for (const other of option.entry ? all : []) {
    const { command, entry } = other;
    if (other === option || !entry || command.type !== "Attack" || command.stat !== attack.stat) continue;
    // Blows are asked for by the attack's own trait, so a trait that adds them has to be that one.
    if (other.several && !option.several) continue;
    if (await allows(call, { ...attack, using: [...using, ...usesOf(other)] })) fitting.push(other);
  }
  const tags = ask({
    key: "traits",
    label: say("Junto com", "Together with"),
    choices: fitting.map((other) => {
      const { name, facts } = labelsOf(other, lang);
      return { value: tagOfOption(other), label: name, description: facts };
    }),
    several: true,
  });
  for (const other of fitting.filter((one) => tags.includes(tagOfOption(one)))) {
    const spending = askSpending(call, ask, other, ` ${say("de", "of")} ${labelsOf(other, lang).name}`);
    using.push(...usesOf(other).map((use) => ({ ...use, ...spending })));
  }
  return using;
}

/** The most blows that the rules let an attack aim at one target. */
async function mostBlows(call: Call, attack: Attack): Promise<number> {
  const withBlows = (count: number) => ({ ...attack, targets: Array(count).fill(attack.targets[0]) });
  let most = 1;
  while (most < mostBlowsOffered && (await allows(call, withBlows(most + 1)))) most++;
  return most;
}

/** Asks what one of a character's options leaves open: its targets, level, PM, other traits and blows. */
export const actionDialog: Dialog = async (call, ask, [at, whoTag, optionTag]) => {
  const { adventure, as, lang, say } = call;
  const state = await adventure.state({ as });
  const who = state.characters.find(({ id }) => tagOf(id) === whoTag);
  if (who && !commandedBy(call, state).includes(who))
    refuse(say(`Você não joga com ${who.name}.`, `You do not play ${who.name}.`));
  if (!who || (await isStale(call, Number(at), who.id))) return undefined;
  const all = await optionsFor(call, who);
  const option = all.find((one) => tagOfOption(one) === optionTag);
  if (!option) return undefined;

  const nameOf = (id: Id) => state.characters.find((one) => one.id === id)?.name ?? "?";
  const offered = option.targets ?? option.rivals?.flatMap(({ id, refusal }) => (refusal ? [] : id)) ?? [];
  const targets = ask({
    key: "targets",
    label: option.rivals ? say("Contra", "Against") : say("Alvo", "Target"),
    choices: offered.map((value) => ({ value, label: nameOf(value) })),
    several: option.several,
    usual: offered.length === 1 ? offered[0] : undefined,
  });
  /** Asks how many of up to `total` blows or PM each target gets. A lone target usually gets two. */
  const askEach = (unit: string, total: number): number[] => {
    const most = total - targets.length + 1;
    const [choices, usual] = [numbered(upTo(most)), targets.length > 1 ? 1 : 2];
    return targets.map((id) => {
      const label = `${unit} ${say("em", "at")} ${nameOf(id)}`;
      return (most > 1 && ask({ key: `share ${id}`, label, choices, usual })[0]) || 1;
    });
  };

  const commandOf = async ({ command }: Option): Promise<Command> => {
    switch (command.type) {
      case "Attack": {
        const blows = option.several ? askEach(say("Golpes", "Blows"), await mostBlows(call, command)) : [];
        const using = await askTraits(call, ask, option, command, all);
        const struck = targets.flatMap((id, index) => Array(blows[index] ?? 1).fill(id));
        return { ...command, targets: struck, ...(using.length > 0 && { using }) };
      }
      case "CastSpell":
      case "UseTrait":
        if (command.type === "CastSpell" && option.split && targets.length > 1)
          return { ...command, targets, shares: askEach("PM", option.pm?.at(-1) ?? 1) };
        return { ...command, targets, ...askSpending(call, ask, option) };
      case "SwitchOn":
        return { ...command, partner: targets[0] };
      case "DeclareManoeuvre":
        return { ...command, rival: targets[0] };
      default:
        return command;
    }
  };
  const command = offered.length > 0 ? await commandOf(option) : option.command;
  const { name, facts } = labelsOf(option, lang);
  return {
    lines: [`**${escaped(who.name)}** · ${escaped(name)}${facts && ` · ${escaped(facts)}`}`],
    command: offered.length === 0 || targets.length > 0 ? command : undefined,
    isQuick: true,
  };
};
