import type { SheetReading } from "@sumula/api";
import { type CommandOf, listsPower, normaliseName } from "@sumula/domain";
import type { CharacterState, State } from "@sumula/projections";
import { useState } from "preact/hooks";
import { sheetOf } from "../characters/sheet.ts";
import { playerCharacters } from "../table-session/state-queries.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Confirmation } from "../ui/confirm-button.tsx";
import { Warnings } from "../ui/warnings.tsx";
import { say } from "../ui/words.tsx";

type KnownPower = State["powers"][number];

interface SheetChange {
  command: CommandOf<"AdjustSheet">;
  warning: string | false;
}

/** `reading` is of the character's sheet with the power's name as its last trait. */
function teaching(who: CharacterState, { name, kind }: KnownPower, reading: SheetReading): SheetChange {
  // A name such as "Ataque Especial Flamejante" would also be read as a trait, and grant it.
  const text = reading.traits.at(-1)?.id ? `${say("Poder", "Power")}: ${name}` : name;
  const canUse = kind !== "spell" || reading.magic;
  return {
    command: { type: "AdjustSheet", character: who.id, add: [text] },
    warning:
      !canUse &&
      say(
        `${who.name} não tem nenhuma escola de magia, e não vai conseguir conjurar ${name} até ter uma.`,
        `${who.name} has no school of magic, and cannot cast ${name} without one.`,
      ),
  };
}

/** A sheet may list a power beside others, as in "Magias: Raio, Rede", and then the whole item goes. */
function unteaching(who: CharacterState, { name }: KnownPower): SheetChange {
  const drop = (who.traits ?? []).flatMap(({ text }) => (listsPower(text, name) ? text : []));
  const wider = drop.filter((text) => normaliseName(text) !== normaliseName(name)).join("; ");
  return {
    command: { type: "AdjustSheet", character: who.id, drop },
    warning:
      wider && say(`Isto tira da ficha de ${who.name}: ${wider}.`, `This takes off ${who.name}'s sheet: ${wider}.`),
  };
}

/** The GM's characters may use every power, so only the players' are listed. */
export function Teaching({ power }: { power: KnownPower }) {
  const { client, state, send, showRefusal } = useTableSession();
  const [asked, setAsked] = useState<SheetChange>();
  const make = (change: SheetChange) => (change.warning ? setAsked(change) : send(change.command));
  async function teach(who: CharacterState) {
    const { traits = [], ...sheet } = sheetOf(who);
    const reply = await client.request<SheetReading>("/sheet-reading", {
      sheet: { ...sheet, traits: [...traits, power.name] },
    });
    if (reply.ok) make(teaching(who, power, reply.body));
    else showRefusal(reply);
  }
  return (
    <fieldset class="field">
      <legend>{say("Quem sabe, além dos personagens do mestre", "Who knows it, besides the GM's characters")}</legend>
      <div class="row">
        {playerCharacters(state).map((who) => {
          const knows = power.knownBy.includes(who.name);
          return (
            <Button
              key={who.id}
              look="button small"
              icon={knows ? "spark" : "plus"}
              pressed={knows}
              onPress={() => (knows ? make(unteaching(who, power)) : teach(who))}
            >
              {who.name}
            </Button>
          );
        })}
      </div>
      {asked && (
        <Confirmation
          title={power.name}
          yes={say("Fazer mesmo assim", "Do it anyway")}
          onConfirm={() => send(asked.command)}
          onClose={() => setAsked(undefined)}
        >
          <Warnings texts={[asked.warning]} />
        </Confirmation>
      )}
    </fieldset>
  );
}
