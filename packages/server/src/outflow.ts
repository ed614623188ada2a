import type { ServerResponse } from "node:http";

/** Small enough that a slow phone takes one well within the time allowed. */
const sliceBytes = 1 << 16;

/** A response that is written as it is read, and cut off if the reader stops reading. */
export class Outflow {
  readonly #response: ServerResponse;
  readonly #stallMilliseconds: number;

  constructor(response: ServerResponse, stallMilliseconds: number) {
    this.#response = response;
    this.#stallMilliseconds = stallMilliseconds;
  }

  get isOpen(): boolean {
    return !this.#response.destroyed && !this.#response.writableEnded;
  }

  start(headers: Record<string, string>): void {
    this.#response.writeHead(200, headers);
    if (this.#response.req.method === "HEAD") this.end();
    else this.#response.flushHeaders();
  }

  onClose(listener: () => void): void {
    this.#response.once("close", listener);
  }

  async write(data: string | Uint8Array): Promise<void> {
    const bytes = typeof data === "string" ? Buffer.from(data) : data;
    for (let at = 0; at < bytes.length && this.isOpen; at += sliceBytes) {
      if (!this.#response.write(bytes.subarray(at, at + sliceBytes))) await this.#drained();
    }
  }

  #drained(): Promise<void> {
    const response = this.#response;
    return new Promise((resolve) => {
      const timer = setTimeout(() => response.destroy(), this.#stallMilliseconds);
      const done = () => {
        clearTimeout(timer);
        response.off("drain", done).off("close", done);
        resolve();
      };
      response.on("drain", done).on("close", done);
    });
  }

  end(): void {
    this.#response.end();
  }
}
