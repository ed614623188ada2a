import { useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { say } from "../ui/words.tsx";
import { PowerEditor } from "./editor.tsx";

export function NewPower() {
  const [editing, setEditing] = useState(false);
  const [made, setMade] = useState<string>();
  return (
    <>
      <Button icon="spark" onPress={() => setEditing(true)}>
        {say("Nova magia ou golpe", "New spell or attack")}
      </Button>
      <p role="status">
        {made &&
          say(
            `${made} já está entre as cartas de quem pode usar.`,
            `${made} is now among the cards of those who may use it.`,
          )}
      </p>
      {editing && (
        <PowerEditor
          onClose={() => setEditing(false)}
          onDone={(name) => {
            setMade(name);
            setEditing(false);
          }}
        />
      )}
    </>
  );
}
