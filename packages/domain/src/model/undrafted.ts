import { castDraft, current, isDraft } from "immer";

/** A part of the game as plain data. An event may hold no immer draft, since drafts are revoked when the action ends. */
export const undrafted = <T>(part: T): T => (isDraft(part) ? current<T>(castDraft(part)) : part);
