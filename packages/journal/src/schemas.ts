import { Command, Event } from "@sumula/domain";
import * as z from "zod";

export const describeTypes = () => ({
  command: z.toJSONSchema(Command, { io: "input", reused: "ref" }),
  event: z.toJSONSchema(Event, { reused: "ref" }),
});
