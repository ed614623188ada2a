import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { OwnPoolBars } from "./characters/card.tsx";
import { CharacterLists, NewCharacters } from "./characters/lists.tsx";
import { CharacterMenus } from "./characters/menu.tsx";
import { TableDieDialog } from "./dice/table-die-dialog.tsx";
import { headlineOf } from "./encounter/headline.ts";
import { TableScreen } from "./encounter/table-screen.tsx";
import { LogScreen } from "./log/log-screen.tsx";
import { placeIn } from "./log/place.ts";
import { EntriesProvider } from "./packs/entries.tsx";
import { Explanations } from "./packs/entry-chip.tsx";
import { TableMade } from "./powers/table-made.tsx";
import { ReceiptWarning } from "./receipt/receipt-warning.tsx";
import { ActionReview } from "./rulings/action-review.tsx";
import { PendingRulings } from "./rulings/pending-rulings.tsx";
import { ReviewContext, type ReviewTarget } from "./rulings/review-context.ts";
import { RollReview } from "./rulings/roll-review.tsx";
import { SettingsScreen } from "./settings/settings-screen.tsx";
import { addressQuery } from "./table-session/address.ts";
import type { ApiClient } from "./table-session/api-client.ts";
import { HostContext } from "./table-session/host.ts";
import type { LiveTable } from "./table-session/live-table.ts";
import { awaitedNames, characterNamed, playerCharacters } from "./table-session/state-queries.ts";
import { useTableCommands } from "./table-session/table-commands.ts";
import { controls, ShownStoryContext, TableSessionContext, useTableSession } from "./table-session/table-session.ts";
import { waitingSpell } from "./table-session/waiting-action.ts";
import { AutoRoll } from "./turn/auto-roll.ts";
import { BusyContext, Button } from "./ui/button.tsx";
import { Notice, NoticeContext } from "./ui/notice.tsx";
import { PageHeader, type Screen, Tabs } from "./ui/page-header.tsx";
import { usePreferences } from "./ui/preferences.ts";
import { Paragraph, say } from "./ui/words.tsx";

/** When the table starts waiting for one of a player's characters, this also vibrates and scrolls to the top. */
function useIsAwaited(): boolean {
  const { me, state } = useTableSession();
  const isAwaited =
    me.role === "player" && awaitedNames(state).some((name) => controls(me, characterNamed(state, name)));
  useEffect(() => {
    if (!isAwaited) return;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    if (!document.querySelector("dialog")) scrollTo(0, 0);
  }, [isAwaited, state.due?.purpose]);
  return isAwaited;
}

function Screens({ online }: { online: boolean }) {
  const { me, isGm, state, story } = useTableSession();
  const [place, setPlace] = useState(() => placeIn(addressQuery()));
  const [screen, setScreen] = useState<Screen>(place ? "log" : "table");
  const [reviewed, setReviewed] = useState<ReviewTarget>();
  const close = () => setReviewed(undefined);
  const show = (next: Screen) => {
    setScreen(next);
    scrollTo(0, 0);
  };
  const { Bar } = useContext(HostContext);
  const isAwaited = useIsAwaited();
  useEffect(() => void document.documentElement.classList.toggle("spectating", me.role === "spectator"), [me.role]);
  const played = playerCharacters(state).filter(({ id }) => me.characters.includes(id));
  const own = played.length === 1 && played[0];
  const title = { gm: say("Mestre", "GM"), player: me.name, spectator: say("Plateia", "Spectator") }[me.role];
  return (
    <ReviewContext.Provider value={setReviewed}>
      <PageHeader withPools={Boolean(own)}>
        <Tabs screen={screen} onChange={show} />
        {own && <OwnPoolBars who={own} />}
        <p class={online ? "viewer-name" : "viewer-name lost"}>{title}</p>
      </PageHeader>
      <main class={me.role}>
        <div role="status" class="connection">
          {!online && (
            <Paragraph pt="Sem conexão com a mesa. Reconectando…" en="No connection to the table. Reconnecting…" />
          )}
        </div>
        {Bar && <Bar />}
        {me.role === "player" && <ReceiptWarning />}
        <AutoRoll />
        <PendingRulings />
        {isAwaited && screen !== "table" && (
          <Button look="roll-button" onPress={() => show("table")}>
            {headlineOf(state, waitingSpell(story))}
          </Button>
        )}
        {screen === "table" && <TableScreen />}
        {screen === "sheets" && isGm && <NewCharacters />}
        {screen === "sheets" && <CharacterLists />}
        {screen === "sheets" && isGm && <TableMade />}
        {screen === "log" && <LogScreen chosen={place} onChange={setPlace} />}
        {screen === "settings" && <SettingsScreen />}
        {reviewed &&
          ("roll" in reviewed ? (
            <RollReview number={reviewed.roll} onClose={close} />
          ) : (
            <ActionReview action={reviewed.action} onClose={close} />
          ))}
        <Notice key={screen} />
      </main>
    </ReviewContext.Provider>
  );
}

type Props = Required<LiveTable> & { client: ApiClient };

export function TablePage({ client, connection, viewer, snapshot, newestStory, refresh }: Props) {
  const preferences = usePreferences();
  const { state } = snapshot;
  const isGm = viewer.me.role === "gm";
  const rollsByHand = (isGm || viewer.me.tableDice) && (state.physicalDice || preferences.ownDice);
  const { tableCommands, busy, pendingDice, notices } = useTableCommands({
    client,
    adventure: viewer.adventure,
    isGm,
    snapshot,
    rollsByHand,
    refresh,
  });
  // A tap makes the page busy, and then only its buttons are drawn again.
  const session = useMemo(
    () => ({ client, isGm, rollsByHand, ...viewer, ...snapshot, ...tableCommands }),
    [client, viewer, snapshot, preferences, tableCommands.answers],
  );
  const screens = useMemo(
    () => (
      <EntriesProvider>
        <Explanations>
          <CharacterMenus>
            <Screens online={connection !== "lost"} />
          </CharacterMenus>
        </Explanations>
      </EntriesProvider>
    ),
    [session, connection],
  );
  return (
    <TableSessionContext.Provider value={session}>
      <BusyContext.Provider value={busy}>
        <NoticeContext.Provider value={notices}>
          <ShownStoryContext.Provider value={busy ? newestStory : snapshot.story}>{screens}</ShownStoryContext.Provider>
          {pendingDice && <TableDieDialog {...pendingDice} />}
        </NoticeContext.Provider>
      </BusyContext.Provider>
    </TableSessionContext.Provider>
  );
}
