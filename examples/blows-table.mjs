// Keeps an SQL table of every blow up to date. Stop it at any moment: it goes on from where it was.
// Run it with: node examples/blows-table.mjs market.sumula blows.db
import Database from "libsql";
import { openAdventure } from "sumula";

const [location = "market.sumula", file = "blows.db"] = process.argv.slice(2);
const sql = new Database(file);
sql.exec(`
  PRAGMA busy_timeout = 5000;
  CREATE TABLE IF NOT EXISTS blows (cursor INTEGER, attacker TEXT, target TEXT, damage INTEGER);
  CREATE TABLE IF NOT EXISTS progress AS SELECT 0 AS cursor`);
const insert = sql.prepare("INSERT INTO blows VALUES (?, ?, ?, ?)");
const rewind = sql.prepare("DELETE FROM blows WHERE cursor > ?");
const advance = sql.prepare("UPDATE progress SET cursor = ?");

// The rows and the cursor change in one transaction, so no message is lost or applied twice.
const apply = sql.transaction((/** @type {import("sumula").FeedMessage} */ message) => {
  const { cursor, events, names } = message;
  if (message.kind === "rewind") rewind.run([message.to]);
  for (const event of events) {
    if (event.type !== "BlowResolved") continue;
    insert.run([cursor, names[event.attacker ?? ""] ?? null, names[event.target] ?? null, event.damage ?? 0]);
  }
  advance.run([cursor]);
});

const adventure = await openAdventure(location);
const after = Number(sql.prepare("SELECT cursor FROM progress").pluck().all()[0]);
for await (const message of adventure.feed({ after, follow: true })) {
  apply(message);
  console.log(message.cursor);
}
