import { createContext } from "preact";

export type Subject = { roll: number } | { action: number };

/** Opens the review of a roll or of an action. */
export const ReviewContext = createContext<(subject: Subject) => void>(() => {});
