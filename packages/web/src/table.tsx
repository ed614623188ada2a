import { useEffect, useState } from "preact/hooks";
import { Vitals } from "./characters/card.tsx";
import { NewCharacters, Roster } from "./characters/roster.tsx";
import { DieRequest } from "./dice/request.tsx";
import { awaited, headlineOf } from "./encounter/headline.ts";
import { Stage } from "./encounter/stage.tsx";
import { BusyContext, Button } from "./page/button.tsx";
import { Masthead, type Screen, Tabs } from "./page/masthead.tsx";
import { NoticeBoard, NoticeContext } from "./page/notice.tsx";
import { usePreferences, useWords } from "./page/preferences.ts";
import { NewPower } from "./powers/new-power.tsx";
import { Record } from "./record/record.tsx";
import { ActionReview } from "./rulings/action-review.tsx";
import { Docket } from "./rulings/docket.tsx";
import { ReviewContext, type Subject } from "./rulings/review.ts";
import { RollReview } from "./rulings/roll-review.tsx";
import type { Client } from "./seat/client.ts";
import { useHands } from "./seat/hands.ts";
import { ReceiptKeeper } from "./seat/keeper.tsx";
import type { Live } from "./seat/live.ts";
import { commands, named, SeatContext, useSeat } from "./seat/seat.ts";
import { Settings } from "./setup/settings.tsx";
import { useAutoRoll } from "./turn/call.tsx";

/** Whether the table is waiting for one of a player's characters. If so, their phone buzzes and shows the button. */
function useSummons(): boolean {
  const seat = useSeat();

  const summoned =
    seat.me.role === "player" && awaited(seat.state).some((name) => commands(seat, named(seat.state, name)));
  useEffect(() => {
    if (!summoned) return;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    if (!document.querySelector("dialog")) scrollTo(0, 0);
  }, [summoned, seat.state.due?.purpose]);
  return summoned;
}

function Screens({ online }: { online: boolean }) {
  const { lang, say } = useWords();
  const { me, state } = useSeat();
  const [screen, setScreen] = useState<Screen>("table");
  const [subject, setSubject] = useState<Subject>();
  const close = () => setSubject(undefined);
  const show = (next: Screen) => {
    setScreen(next);
    scrollTo(0, 0);
  };
  const summoned = useSummons();
  useAutoRoll();
  const own = me.characters.length === 1 && state.characters.find(({ id }) => id === me.characters[0]);
  const title = { gm: say("Mestre", "GM"), player: me.name, spectator: say("Plateia", "Spectator") }[me.role];
  return (
    <ReviewContext.Provider value={setSubject}>
      <Masthead>
        <Tabs screen={screen} onChange={show} />
        {own && <Vitals who={own} />}
        <p class={online ? "badge" : "badge lost"}>{title}</p>
      </Masthead>
      <main class={me.role}>
        <div role="status" class="connection">
          {!online && (
            <p>{say("Sem conexão com a mesa. Reconectando…", "No connection to the table. Reconnecting…")}</p>
          )}
        </div>
        {me.role === "player" && <ReceiptKeeper />}
        <Docket />
        {summoned && screen !== "table" && (
          <Button look="roll-button" onPress={() => show("table")}>
            {headlineOf(state, lang)}
          </Button>
        )}
        {screen === "table" && <Stage />}
        {screen === "sheets" && me.role === "gm" && (
          <NewCharacters>
            <NewPower />
          </NewCharacters>
        )}
        {screen === "sheets" && <Roster />}
        {screen === "log" && <Record />}
        {screen === "settings" && <Settings />}
        {subject &&
          ("roll" in subject ? (
            <RollReview number={subject.roll} onClose={close} />
          ) : (
            <ActionReview action={subject.action} onClose={close} />
          ))}
        <NoticeBoard />
      </main>
    </ReviewContext.Provider>
  );
}

export function Table({ client, connection, seated, snapshot, refresh }: Required<Live> & { client: Client }) {
  const { ownDice } = usePreferences();
  const { state } = snapshot;
  const throwsDice = (seated.me.role === "gm" || seated.me.tableDice) && (state.physicalDice || ownDice);
  const { hands, busy, wanted, notice } = useHands(client, state.head, throwsDice, refresh);
  return (
    <SeatContext.Provider value={{ client, throwsDice, ...seated, ...snapshot, ...hands }}>
      <BusyContext.Provider value={busy}>
        <NoticeContext.Provider value={notice}>
          <Screens online={connection !== "lost"} />
          {wanted && <DieRequest wanted={wanted} physical={state.physicalDice} />}
        </NoticeContext.Provider>
      </BusyContext.Provider>
    </SeatContext.Provider>
  );
}
