// For the command line. Unlike index.ts, nothing here is promised to other programs.
export { isLoopback } from "./access/address.ts";
export { isHostKey, shortestHostKey } from "./serve.ts";
