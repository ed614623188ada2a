import { type Call, type Form, fieldOf, type Handler, outcomeOf, type Reply, refuseSeatless } from "./call.ts";
import { customId, textField } from "./components.ts";

/** No `load` is given, so no line can read one of the host's files. */
async function play(call: Call, lines = ""): Promise<Reply> {
  const { adventure, id, sender } = call;
  requireSeat(call);
  return { lines: await outcomeOf(call, await adventure.play(lines, { id, sender, ask: true })) };
}

function requireSeat(call: Call): void {
  if (call.sender.role === "player" && call.sender.characters.length === 0) refuseSeatless(call);
}

export const linesForm = ({ say }: Call): Form => ({
  custom_id: customId("lines"),
  title: say("Jogar", "Play"),
  components: [textField(say("Uma ação por linha", "One action a line"), {})],
});

export function disputeForm(call: Call): Form {
  const { say, values } = call;
  requireSeat(call);
  const roll = values[0] ?? fieldOf(call, "chosen");
  return {
    custom_id: customId("disputed", roll),
    title: `${say("Contestar", "Dispute")} #${roll}`,
    components: [textField(say("Motivo", "Reason"), { most: 500, required: false })],
  };
}

export const playingHandlers: Record<string, Handler> = {
  jogar: (call) => play(call, fieldOf(call, "linha")),
  lines: (call) => play(call, fieldOf(call, "text")),
  async disputed(call) {
    const { adventure, id, sender, values } = call;
    requireSeat(call);
    const reason = fieldOf(call, "text")?.replace(/\s+/g, " ").trim();
    const result = await adventure.send(
      { type: "Dispute", roll: Number(values[0]), ...(reason && { reason }) },
      { id, sender },
    );
    return { lines: await outcomeOf(call, result) };
  },
};
