export type * from "@sumula/api/types";
export { type HostOptions, type ListenOptions, type ServeOptions, type Server, serve, serveMany } from "./serve.ts";
