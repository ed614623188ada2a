export { type DamageType, type Scale, Sheet, type Stat, scales, stats, type Trait } from "./adventure/sheet.ts";
export { type Limit, limits } from "./limits.ts";
export { fold, nearest, stem } from "./names.ts";
export type { Lang } from "./lang.ts";
