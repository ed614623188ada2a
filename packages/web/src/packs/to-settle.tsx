import { nameOfSource } from "@sumula/wording";
import { actionsIn } from "../log/entries.ts";
import { charactersBySide, runningEncounter } from "../table-session/state-queries.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { Panel } from "../ui/panel.tsx";
import { lang, say } from "../ui/words.tsx";
import { useEntries } from "./entries.tsx";

/** An assisted use stays listed for this many actions, since players may act before the GM has read it. */
const recentActions = 3;

/** Tells the GM what the assisted entries that were just used leave to settle. */
export function ToSettle() {
  const { story } = useTableSession();
  const used = actionsIn(story)
    .slice(-recentActions)
    .flatMap(({ events, names }) =>
      events.flatMap((event) => (event.type === "LeftToTheGm" ? { ...event, name: names[event.character] } : [])),
    );
  if (used.length === 0) return null;
  return (
    <Panel title={say("A cargo do mestre", "For the GM to settle")}>
      {used.map(({ entry, note, name }, index) => (
        <p key={index}>
          <b>{nameOfSource(entry, lang)}</b> ({name}): {note?.[lang]}
        </p>
      ))}
    </Panel>
  );
}

/** Lists for the GM the assisted traits, items and effects of those in the encounter. */
export function AssistedInEncounter() {
  const { state } = useTableSession();
  const entries = useEntries();
  const holders = new Map<string, Set<string>>();
  for (const { name, traits = [], granted = [], effects, items = [] } of runningEncounter(state)
    ? charactersBySide(state).flat()
    : []) {
    const held = [...effects, ...items].map(({ id }) => ({ id, support: entries.get(id)?.support }));
    for (const { id, support } of [...traits, ...granted, ...held])
      if (id && support === "assisted") holders.set(id, (holders.get(id) ?? new Set<string>()).add(name));
  }
  if (holders.size === 0) return null;
  return (
    <Panel title={say("Assistidos neste encontro", "Assisted in this encounter")} look="assisted">
      <ul class="stack">
        {[...holders].map(([id, names]) => (
          <li key={id}>
            <b>{nameOfSource(id, lang)}</b> ({[...names].join(", ")}): {entries.get(id)?.about[lang]}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
