import type { Event, Lang } from "@sumula/domain";
import { checkedLang, type Names } from "@sumula/journal";
import type { Audit, State } from "@sumula/projections";
import {
  describeAudit,
  describeEntryInfo,
  describeEvents,
  describeOption,
  describeState,
  type EntryInfo,
  type StoryLine,
} from "@sumula/wording";
import type { OptionWithOdds } from "./choices.ts";

type Subject =
  | { events: readonly Event[]; names: Names }
  | { state: State; sheets?: boolean }
  | { option: OptionWithOdds }
  | { entry: EntryInfo }
  | { audit: Audit };

/** Events, a state, an option, an entry or an audit in the table's words, as lines whose parts can be styled. */
export function styledWordsOf(subject: Subject, lang: Lang): StoryLine[] {
  checkedLang(lang);
  if ("events" in subject) return describeEvents(subject.events, subject.names, lang);
  if ("state" in subject) return describeState(subject.state, lang, subject.sheets);
  if ("option" in subject) return describeOption(subject.option, lang);
  return "entry" in subject ? describeEntryInfo(subject.entry, lang) : describeAudit(subject.audit, lang);
}
