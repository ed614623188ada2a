import type { TeamState } from "@sumula/projections";
import { charactersNamed, trackIn } from "../table-session/state-queries.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { say } from "../ui/words.tsx";

/** After a chase: a button for the fight of each catch, and one for all of them together. */
export function CatchFights() {
  const { state, send } = useTableSession();
  const track = trackIn(state.encounter)?.track ?? [];
  const standing = (team?: TeamState) =>
    charactersNamed(state, team ? [team.name, ...team.riders] : []).flatMap(({ id, fallen }) => (fallen ? [] : id));
  const catches = track.flatMap((team) => {
    const [holders, caught] = [standing(team), standing(track.find(({ name }) => name === team.heldWith))];
    if (team.fate !== "holding" || holders.length === 0 || caught.length === 0) return [];
    const title = say(`Combate: ${team.name} contra ${team.heldWith}`, `Fight: ${team.name} vs ${team.heldWith}`);
    return { title, holders, caught };
  });
  if (catches.length === 0) return null;
  const all = {
    title: say("Combate com todos os alcançados", "Fight with all who were caught"),
    holders: catches.flatMap(({ holders }) => holders),
    caught: catches.flatMap(({ caught }) => caught),
  };
  return (
    <div class="row">
      {(catches.length > 1 ? [all, ...catches] : catches).map(({ title, holders, caught }) => (
        <Button
          key={title}
          look="button main"
          icon="sword"
          onPress={() => send({ type: "StartFight", sides: [holders, caught] })}
        >
          {title}
        </Button>
      ))}
    </div>
  );
}
