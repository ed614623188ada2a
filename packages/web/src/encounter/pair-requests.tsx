import { characterNamed } from "../table-session/state-queries.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { pairRequest } from "../turn/choices.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { say } from "../ui/words.tsx";

/** Lets the GM answer each player who asked to form a pair. */
export function PairRequests() {
  const { state, send } = useTableSession();
  return state.characters.map(({ id: character, name, effects }) => {
    const asked = effects.find(({ id }) => id === pairRequest)?.options?.[0];
    if (!asked) return null;
    const partner = characterNamed(state, asked)?.id;
    return (
      <Panel key={character} title={say("Parceiro", "Partner")}>
        <p>
          {say(
            `${name} quer lutar em dupla com ${asked}, que deixa de ter a própria vez.`,
            `${name} wants to fight as a pair with ${asked}, who then has no turn of their own.`,
          )}
        </p>
        <div class="row">
          <Button
            look="button main"
            disabled={!partner}
            onPress={() => send({ type: "SwitchOn", character, trait: "parceiro", partner })}
          >
            {say("Formar a dupla", "Form the pair")}
          </Button>
          <Button onPress={() => send({ type: "SwitchOff", character, effect: pairRequest })}>
            {say("Recusar", "Decline")}
          </Button>
        </div>
      </Panel>
    );
  });
}
