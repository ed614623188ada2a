// `sumula/server` exports every type in this file, so none may be renamed or removed.
import type * as z from "zod";
import type { answers, requests, StreamEvent } from "./schemas.ts";

export type { Odds } from "@sumula/odds";
export type { RequestRefusal as Denial } from "./refusals/messages.ts";

type Sent<Name extends keyof typeof requests> = z.input<(typeof requests)[Name]>;
type Answer<Name extends keyof typeof answers> = z.output<(typeof answers)[Name]>;

export type CommandRequest = Sent<"CommandRequest">;
export type LinesRequest = Sent<"LinesRequest">;
export type PreviewRequest = Sent<"PreviewRequest">;
export type OddsRequest = Sent<"OddsRequest">;
export type PackRequest = Sent<"PackRequest">;
export type SheetRequest = Sent<"SheetRequest">;
export type LinkRequest = Sent<"LinkRequest">;
export type LinkChange = Sent<"LinkChange">;
export type AdventureRequest = Sent<"AdventureRequest">;
export type Sending = Omit<CommandRequest, "command">;

export type Me = Answer<"Me">;
/** The answer to a command or to lines. `head` and `receipt` are those of its last commit. */
export type Accepted = Answer<"Accepted">;
export type Warning = Accepted["warnings"][number];
/** A player gets no commits and no changes, and learns only that the command is legal, its cost and which die it needs. */
export type Previewed = Answer<"Previewed">;
export type MissingDie = NonNullable<Previewed["missing"]>;
export type StateBody = Answer<"StateBody">;
export type OptionsBody = Answer<"Options">;
export type Choice = OptionsBody["characters"][number]["options"][number];
export type EntriesBody = Answer<"Entries">;
export type SheetReading = Answer<"SheetReading">;
export type PacksBody = Answer<"Packs">;
export type PackAccepted = Answer<"PackAccepted">;
export type OddsBody = Answer<"Odds">;
export type StoryBody = Answer<"Story">;
export type AuditBody = Answer<"Audit">;
export type StatisticsBody = Answer<"Statistics">;
export type SessionsBody = Answer<"Sessions">;
export type SessionBody = Answer<"Session">;
export type SeriesBody = Answer<"Series">;
/** The encounter just after one action. `pv` has only the characters whose PV the viewer may know. */
export type Point = SeriesBody["points"][number];
export type ReceiptBody = Answer<"Receipt">;
/** `head` is the commit that an answer describes. A command that is based on the answer sends it as `expected`. */
export type AtHead = Pick<ReceiptBody, "head">;
/** `previous` is the hash of commit `after`. There are at most 1,000 commits, so ask again until the last is `head`. */
export type ChainBody = Answer<"Chain">;
/** `hash` is the SHA-256, in hex, of `${previous hash}\n${public}\n${privateHash}`. The first follows 64 zeros. */
export type ChainLink = ChainBody["commits"][number];
export type ActionBody = Answer<"Action">;
export type HeldBody = Answer<"Held">;
/** What a link allows. It does not hold the link's token. */
export type Link = Answer<"Link">;
export type Role = Link["role"];
export type LinkCreated = Answer<"LinkCreated">;
export type LinksBody = Answer<"Links">;
export type AdventureLinks = Answer<"AdventureLinks">;
/** A token and its `http://host:port/#TOKEN` addresses. The first is the likeliest to work from another device. */
export type Access = AdventureLinks["gm"];
export type AdventuresBody = Answer<"Adventures">;
/** Any answer of 400 and above. `line` counts from 1, and `spent` means that drawn dice are on record as spent. */
export type ProblemBody = Answer<"Problem">;

/** The named events of GET /api/events. A message of the feed has no name, and its cursor is its `id:`. */
export type StreamEvents = {
  [Named in Extract<z.output<typeof StreamEvent>, { event: string }> as Named["event"]]: Named["data"];
};
