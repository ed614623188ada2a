import { Readable, Writable } from "node:stream";
import { vi } from "vitest";

function recorder() {
  const chunks = [];
  const stream = new Writable({
    write(chunk, _, done) {
      chunks.push(chunk);
      done();
    },
  });
  return { stream, text: () => Buffer.concat(chunks).toString() };
}

/** Runs the program's source in this process, which is many times quicker than starting the built program. */
export async function runInProcess(args, input = "", env = {}) {
  // The program decides on colour as it loads, from this process's environment.
  vi.stubEnv("FORCE_COLOR", "0");
  const { run } = await import("../../packages/cli/src/program.ts");
  vi.unstubAllEnvs();
  const [out, err] = [recorder(), recorder()];
  const stdin = Readable.from([Buffer.from(input)]);
  const status = await run(args, { stdin, stdout: out.stream, stderr: err.stream, env });
  return { status, stdout: out.text(), stderr: err.text() };
}
