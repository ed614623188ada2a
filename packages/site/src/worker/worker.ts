// The page needs this to run before the schemas that it shares with the worker, so it must lie in their chunk.
import "@sumula/web/disable-zod-eval";
// Long work gives way through `setImmediate` where there is one. A browser's timers would make it wait 4 ms each time.
import "core-js/actual/set-immediate.js";
import { expose } from "comlink";
import { engine } from "./engine.ts";

expose(engine);
