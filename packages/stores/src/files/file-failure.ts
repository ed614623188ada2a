import { Failure, type Trouble } from "@sumula/journal";

function troubleOf(error: unknown, where: string): Trouble {
  const detail = error instanceof Error ? error.message : String(error);
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  // The file system's messages quote a path, which could spell anything.
  const text = error instanceof Error && "syscall" in error ? code : `${code} ${detail}`;
  if (/DBMOVED/.test(text)) return { code: "file-moved", where };
  if (/READONLY|EACCES|EPERM|EROFS|CANTOPEN|readonly|[Uu]nable to open/.test(text)) return { code: "read-only", where };
  if (/SQLITE_FULL|ENOSPC|EDQUOT|disk is full/.test(text)) return { code: "disk-full", where };
  // SQLite in a browser says no more than "disk I/O error", whatever the cause.
  if (/result code 10:/.test(text)) return { code: "write-failed", where };
  if (/IOERR_(WRITE|FSYNC|TRUNCATE)|EFBIG/.test(text)) return { code: "write-failed", where };
  if (/BUSY|LOCKED|is locked/.test(text)) return { code: "busy", where };
  if (/NOTADB|not a database/.test(text)) return { code: "not-an-adventure", where };
  const isCorrupt = /CORRUPT|malformed|no such column|has \d+ columns|file format|text encoding/.test(text);
  // SQLite may quote the damaged bytes.
  return { code: isCorrupt ? "damaged" : "unreachable", where, detail: detail.replace(/\p{Cc}+/gu, " ") };
}

/** Names the cause of an error from SQLite or from the file system. */
export const failureOf = (error: unknown, where: string): Failure =>
  error instanceof Failure ? error : new Failure(troubleOf(error, where), { cause: error });

export const isDamage = (error: unknown): boolean => error instanceof Failure && error.trouble.code === "damaged";
