import { changePool } from "../engine/pools.ts";
import type { ActionRun } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { refuse } from "../model/refusals.ts";
import { profileFor, setOwner } from "./characters.ts";

/** An ally or a form belongs to whoever has its master. A master is nobody's, so links make no chain. */
export function link(run: ActionRun, { character, master: id, asForm }: CommandOf<"LinkCharacter">): void {
  const who = run.character(character);
  if (!id) return run.emit({ type: "CharacterLinked", character });
  const master = run.character(id);
  if (id === character) refuse({ code: "self-target", name: who.name });
  if (master.link) refuse({ code: "linked-already", name: master.name });
  if (who.owner !== master.owner) setOwner(run, { type: "SetOwner", character, owner: master.owner });
  run.emit({ type: "CharacterLinked", character, master: id, ...(asForm && { asForm }) });
}

/** The character keeps its name, place and effects. Its PV and PM may fall to the new maximum, and never rise. */
export function takeForm(run: ActionRun, { character, form }: CommandOf<"TakeForm">): void {
  const [who, other] = [run.character(character), run.character(form)];
  const isOwn = form === character;
  const own = who.form?.own ?? who.profile.sheet;
  if (!isOwn && !(other.link?.asForm && other.link.master === character))
    refuse({ code: "not-a-form", name: who.name, form: other.name });
  if ((who.form?.id ?? character) === form) refuse({ code: "already-on", name: who.name, what: other.name });
  if (who.fallen) refuse({ code: "down", name: who.name });
  const profile = profileFor(run, { ...(isOwn ? own : other.profile.sheet), name: who.name });
  run.emit({ type: "FormTaken", character, form, ...(!isOwn && { own }) });
  run.emit({ type: "SheetChanged", character, profile });
  for (const pool of ["pv", "pm"] as const) changePool(run, who, pool, 0, "sheet");
}
