import type { Previewed } from "@sumula/api";
import type { Command } from "@sumula/domain";
import type { State } from "@sumula/projections";
import { changeLine } from "@sumula/wording";
import { useState } from "preact/hooks";
import type { Reply } from "../table-session/api-client.ts";
import { characterWithId } from "../table-session/state-queries.ts";
import { bodyOf, useQuery, useTableSession } from "../table-session/table-session.ts";
import { Confirmation } from "../ui/confirm-button.tsx";
import { useDebounced } from "../ui/debounced.ts";
import { LineParagraph } from "../ui/line-text.tsx";
import { refusalText } from "../ui/refusal-text.ts";
import { Warnings } from "../ui/warnings.tsx";
import { lang, say } from "../ui/words.tsx";

const typingPauseMs = 200;

/** Asks the server what a command or lines would do, once the typing pauses. */
export function usePreview(request: { command: Command } | { lines: string } | undefined) {
  const settled = useDebounced(request && JSON.stringify(request), typingPauseMs);
  const reply = useQuery<Previewed>(settled && "/preview", settled && JSON.parse(settled));
  return request && reply;
}

export const refusalOf = (reply: Reply<unknown> | undefined): string | undefined =>
  reply?.ok === false && reply.problem ? refusalText(reply.problem) : undefined;

/** Says who would fall or might die, and which traits the rules would stop applying. */
function lossesIn({ changes, missing, state: after }: Previewed, before: State): string[] {
  const falls = changes.flatMap(({ what, name, after }) =>
    what === "fallen" && after ? say(`${name} fica com 0 PV e cai.`, `${name} is left with 0 PV and falls.`) : [],
  );
  // The test is left due, unless it is the first roll of the command's own character.
  const roll = missing && "purpose" in missing ? { ...missing, by: missing.name } : after.due;
  const dying = roll?.purpose === "death" ? [roll.by] : [];
  const stopped = after.characters.flatMap(({ id, name, traits = [] }) => {
    const automated = characterWithId(before, id)?.traits?.flatMap((trait) => (trait.automated ? trait.text : []));
    const list = traits.flatMap((trait) => (!trait.automated && automated?.includes(trait.text) ? trait.text : []));
    if (list.length === 0) return [];
    return say(
      `${name} perde o efeito automático de ${list.join("; ")}.`,
      `${name} loses the automatic effect of ${list.join("; ")}.`,
    );
  });
  const deaths = dying.map((name) =>
    say(`${name} faz o teste de morte, e pode morrer.`, `${name} makes the death test, and may die.`),
  );
  return [...falls, ...deaths, ...stopped];
}

export function Outcome({ preview }: { preview: Reply<Previewed> | undefined }) {
  const { state } = useTableSession();
  const body = bodyOf(preview);
  return (
    <>
      <Warnings texts={[refusalOf(preview), ...(body ? lossesIn(body, state) : [])]} />
      {body?.changes
        .filter(({ what }) => what === "pv" || what === "pm")
        .map((change, index) => (
          <LineParagraph key={index} line={changeLine(change, lang)} />
        ))}
    </>
  );
}

/**
 * Sends a command, but asks first if somebody would lose by it. The preview on the screen may be behind the typing,
 * so this takes a new one. The caller renders `question`.
 */
export function useCarefulSend(onDone: () => void) {
  const { client, state, roll, showRefusal } = useTableSession();
  const [asked, setAsked] = useState<{ command: Command; losses: string[] }>();
  async function send(command: Command) {
    const accepted = await roll(command);
    if (accepted) onDone();
    return accepted;
  }
  async function sendCarefully(command: Command) {
    const reply = await client.request<Previewed>("/preview", { command });
    if (!reply.ok) return showRefusal(reply);
    const losses = lossesIn(reply.body, state);
    if (losses.length > 0) setAsked({ command, losses });
    else await send(command);
  }
  const question = asked && (
    <Confirmation
      title={say("Tem certeza?", "Are you sure?")}
      yes={say("Fazer mesmo assim", "Do it anyway")}
      onConfirm={() => send(asked.command)}
      onClose={() => setAsked(undefined)}
    >
      <Warnings texts={asked.losses} />
    </Confirmation>
  );
  return { sendCarefully, question };
}
