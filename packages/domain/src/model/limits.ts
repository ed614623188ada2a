/** Past one of these a command is refused, by the limit's name. */
export const limits = {
  characteristic: 9_999,
  pool: 1_000_000,
  name: 80,
  line: 10_000,
  participants: 500,
  dice: 2_000,
  terms: 100,
  /** These hold for a pack: its text, how many a table has, its entries, and how deep one entry may grant another. */
  packBytes: 1024 * 1024,
  packs: 20,
  packEntries: 2_000,
  grants: 8,
  /** These two hold for a player: the disputes of theirs that await a ruling, and the length of a reason. */
  disputes: 20,
  reason: 500,
  fileBytes: 50 * 1024 * 1024,
} as const;

export type Limit = keyof typeof limits;
