/** Past one of these a command is refused, by the limit's name. */
export const limits = {
  characteristic: 9_999,
  pool: 1_000_000,
  name: 80,
  line: 10_000,
  participants: 500,
  dice: 2_000,
  terms: 100,
  /** These two hold for a player: the disputes of theirs that await a ruling, and the length of a reason. */
  disputes: 20,
  reason: 500,
  fileBytes: 50 * 1024 * 1024,
} as const;

export type Limit = keyof typeof limits;
