import type { Previewed } from "@sumula/api";
import type { Reply } from "../table-session/api-client.ts";
import { Button } from "../ui/button.tsx";
import { say } from "../ui/words.tsx";

export type Scope = "replay" | "record";

export const crossesSession = (preview: Reply<Previewed> | undefined): boolean =>
  preview?.ok === false && preview.problem?.code === "crosses-session";

/** The two things that a ruling on a past session can do. */
export function ScopeChoice({ scope, onChange }: { scope?: Scope; onChange(scope: Scope): void }) {
  return (
    <div class="row">
      <Button pressed={scope === "replay"} onPress={() => onChange("replay")}>
        {say("Refazer desde lá", "Replay from there")}
      </Button>
      <Button pressed={scope === "record"} onPress={() => onChange("record")}>
        {say("Só registrar, sem refazer", "Record only")}
      </Button>
    </div>
  );
}
