export { accessFor, LinkRegistry } from "./access/link-registry.ts";
export { type ApiEnv, type ApiOptions, createApi } from "./api.ts";
export { errorHandler, refuse } from "./refusals/problem-response.ts";
export type { Hosting } from "./routes/hosting.ts";
export { type AdventureSource, type Caller, ServedAdventure } from "./served-adventure.ts";
export type * from "./types.ts";
