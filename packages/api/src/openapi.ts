import * as z from "zod";
import manifest from "../../../package.json" with { type: "json" };
import type { Route } from "./route.ts";
import { answers, parts, requests, StreamEvent } from "./schemas.ts";

const eventStream = "text/event-stream";

const uri = (name: string) => `#/components/schemas/${name}`;

const names = new Map<z.ZodType, string>(
  Object.entries({ ...parts, ...requests, ...answers }).map(([name, schema]) => [schema, name]),
);

const json = (schema: z.ZodType, type = "application/json") => ({
  [type]: { schema: { $ref: uri(names.get(schema) ?? "") } },
});

function componentSchemas() {
  const registry = z.registry<{ id: string }>();
  for (const [schema, id] of names) registry.add(schema, { id });
  const made = z.toJSONSchema(registry, {
    uri,
    io: "input",
    override({ jsonSchema }) {
      const { standsFor } = jsonSchema;
      if (typeof standsFor !== "string") return;
      for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
      jsonSchema.$ref = uri(standsFor);
    },
  });
  return Object.fromEntries(Object.entries(made.schemas).map(([name, { $id, $schema, ...schema }]) => [name, schema]));
}

const Language = z.enum(["pt", "en"]).optional().describe("Of `detail` and of exports. By default, Accept-Language.");
const As = z.enum(["gm", "players"]).optional().describe("The GM may ask for the players' view.");

function parametersOf({ path, access, method, parameters }: Route<unknown>) {
  const takesAs = access === "any-link" && method === "GET";
  const all = z.object({ ...parameters?.shape, lang: Language, ...(takesAs && { as: As }) });
  const { properties = {} } = z.toJSONSchema(all, { io: "input" });
  return Object.entries(properties).map(([name, schema]) =>
    path.includes(`{${name}}`) ? { name, in: "path", required: true, schema } : { name, in: "query", schema },
  );
}

const accessDescriptions = {
  "any-link": "Any link.",
  "gm-or-player": "The GM's link, or a player's.",
  gm: "The GM's link.",
  host: "The host's key.",
};

function operationOf(route: Route<unknown>) {
  const { operationId, summary, access, tokenInQuery, body, answer, status = 200 } = route;
  const content = Array.isArray(answer)
    ? Object.fromEntries(answer.map((type) => [type, type === eventStream ? json(StreamEvent, type)[type] : {}]))
    : json(answer);
  return {
    operationId,
    summary,
    description: accessDescriptions[access],
    security: [{ [access === "host" ? "hostKey" : "link"]: [] }, ...(tokenInQuery ? [{ linkInQuery: [] }] : [])],
    parameters: parametersOf(route),
    ...(body && { requestBody: { required: true, content: json(body) } }),
    responses: {
      [status]: { description: "Done.", ...(status !== 204 && { content }) },
      default: {
        description: "Refused: a code and its facts.",
        content: json(answers.Problem, "application/problem+json"),
      },
    },
  };
}

export function openApiOf(routes: readonly Route<unknown>[]) {
  const paths: Record<string, object> = {};
  for (const route of routes)
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operationOf(route) };
  return {
    openapi: "3.1.0",
    info: { title: "Súmula", version: manifest.version, description: manifest.description },
    servers: [{ url: "/" }],
    paths,
    components: {
      schemas: componentSchemas(),
      securitySchemes: {
        link: { type: "http", scheme: "bearer", description: "What follows the # in a link." },
        linkInQuery: { type: "apiKey", in: "query", name: "token" },
        hostKey: { type: "http", scheme: "bearer", description: "The server's SUMULA_HOST_KEY." },
      },
    },
  };
}
