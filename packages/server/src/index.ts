export type * from "./contract.ts";
export { type HostOptions, type ListenOptions, type ServeOptions, type Server, serve, serveMany } from "./serve.ts";
