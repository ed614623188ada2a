export type JsonSchema = Record<string, unknown>;

/** JSON Schemas (draft 2020-12) of a command and of an event, from the definitions that the program itself checks. */
export async function jsonSchemas(): Promise<{ command: JsonSchema; event: JsonSchema }> {
  return (await import("./schemas.ts")).describeTypes();
}
