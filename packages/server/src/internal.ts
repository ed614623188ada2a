// The command line uses these. Unlike index.ts, this file promises nothing to other programs.
export { isLoopback } from "./address.ts";
export { isHostKey, shortestHostKey } from "./serve.ts";
