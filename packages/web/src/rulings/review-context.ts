import { createContext } from "preact";

export type ReviewTarget = { roll: number } | { action: number };

/** Opens the review of a roll or of an action. */
export const ReviewContext = createContext<(subject: ReviewTarget) => void>(() => {});
