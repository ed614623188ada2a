import { randomUUID } from "node:crypto";
import pg from "pg";

export const postgres = process.env.SUMULA_TEST_POSTGRES;

/** Gives `work` the URL of a new database and the server's version, and then drops the database. */
export async function withDatabase(work) {
  const admin = new pg.Client(postgres);
  const name = `sumula_bench_${randomUUID().replaceAll("-", "")}`;
  await admin.connect();
  await admin.query(`CREATE DATABASE ${name}`);
  try {
    const [{ server_version: version }] = (await admin.query("SHOW server_version")).rows;
    return await work(Object.assign(new URL(postgres), { pathname: name }).href, version);
  } finally {
    await admin.query(`DROP DATABASE ${name} WITH (FORCE)`);
    await admin.end();
  }
}
