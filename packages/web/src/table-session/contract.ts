// The one import that runs against the packages' direction. It is of types alone, so none of the server is bundled.
export type * from "../../../server/src/contract.ts";
