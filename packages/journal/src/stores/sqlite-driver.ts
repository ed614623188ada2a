import { createRequire } from "node:module";
import type Libsql from "libsql";

/**
 * Every command waits for this. Importing CommonJS would have Node scan its source first, and to tell glibc from musl
 * the driver asks for two reports on the whole process, of 4 ms each, where one will do.
 */
function load(): typeof Libsql {
  const { getReport } = process.report;
  let report: object | undefined;
  process.report.getReport = () => (report ??= getReport.call(process.report));
  try {
    return createRequire(import.meta.url)("libsql");
  } finally {
    process.report.getReport = getReport;
  }
}

export const Database: typeof Libsql = load();
