import { randomUUID } from "node:crypto";
import pg from "pg";
import { afterAll, describe, test } from "vitest";

const server = process.env.SUMULA_TEST_POSTGRES;

export async function query(url, text, values = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** A suite that needs PostgreSQL. `define` is given a function that makes an empty database and returns its URL. */
export function describeOnPostgres(title, define) {
  describe(title, () => {
    if (!server) {
      test("needs SUMULA_TEST_POSTGRES", ({ skip }) => {
        if (process.env.SUMULA_TEST_REQUIRE === "1") throw new Error("SUMULA_TEST_POSTGRES is not set");
        process.stderr.write(`Skipped "${title}": set SUMULA_TEST_POSTGRES to a PostgreSQL URL to run it.\n`);
        skip();
      });
      return;
    }
    const made = [];
    afterAll(async () => {
      for (const name of made) await query(server, `DROP DATABASE ${name} WITH (FORCE)`);
    });
    define(async (settings = "") => {
      const name = `sumula_test_${randomUUID().replaceAll("-", "")}`;
      await query(server, `CREATE DATABASE ${name} ${settings}`);
      made.push(name);
      return Object.assign(new URL(server), { pathname: name }).href;
    });
  });
}
