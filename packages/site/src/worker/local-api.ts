import { createApi, type Link, LinkRegistry, ServedAdventure } from "@sumula/api";
import type { EventStore } from "@sumula/journal";
import type { Adventure } from "@sumula/library/adventure";

export interface ApiRequest {
  url: string;
  method?: string;
  headers: [string, string][];
  body?: string;
}

export interface ApiAnswer {
  status: number;
  headers: [string, string][];
  /** An event stream has a number in place of its bytes, by which it is read and cancelled. */
  body: ArrayBuffer | number;
}

/** Whoever has the browser has the file, so any token opens the page's one link, which is not stored. */
class SoleLink extends LinkRegistry {
  readonly #link: Link;

  constructor(store: EventStore, link: Link) {
    super(store);
    this.#link = link;
  }

  override async find(): Promise<Link> {
    return this.#link;
  }

  override async list(): Promise<Link[]> {
    return [this.#link];
  }
}

/** The HTTP API of one adventure for one page. A response cannot be posted from a worker, so it goes in parts. */
export class LocalApi {
  readonly #api: ReturnType<typeof createApi>;
  readonly #streams = new Map<number, ReadableStreamDefaultReader<Uint8Array>>();
  #streamCount = 0;

  static async open(adventure: Adventure, role: Link["role"]): Promise<LocalApi> {
    const link = { id: role, role, name: "", characters: [], tableDice: false, created: "", standing: true };
    return new LocalApi(await ServedAdventure.open(adventure, new SoleLink(adventure.store, link)));
  }

  private constructor(source: ServedAdventure) {
    this.#api = createApi({ source, lang: "pt", baseUrls: () => [], onError: console.error });
  }

  async answer({ url, ...init }: ApiRequest): Promise<ApiAnswer> {
    const response = await this.#api.request(url, init);
    const head = { status: response.status, headers: [...response.headers] };
    if (!response.body || !response.headers.get("Content-Type")?.startsWith("text/event-stream"))
      return { ...head, body: await response.arrayBuffer() };
    this.#streams.set(++this.#streamCount, response.body.getReader());
    return { ...head, body: this.#streamCount };
  }

  /** Gives nothing once the stream has ended. */
  async read(stream: number): Promise<Uint8Array | undefined> {
    const chunk = (await this.#streams.get(stream)?.read())?.value;
    if (!chunk) this.#streams.delete(stream);
    return chunk;
  }

  async cancel(stream: number): Promise<void> {
    await this.#streams.get(stream)?.cancel();
    this.#streams.delete(stream);
  }
}
