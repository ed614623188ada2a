import { run } from "./program.ts";

// A reader such as `head` may close the pipe early, which is not an error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.stderr.write(`${error.message}\n`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

// A top-level await would never end, because the chunks that a command loads import the file that has this line.
void run(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
