import { API, Client, GatewayDispatchEvents, PermissionFlagsBits } from "@discordjs/core";
import { REST } from "@discordjs/rest";
import { type SessionInfo, WebSocketManager, WebSocketShardEvents } from "@discordjs/ws";
import type { Collection } from "@sumula/library";
import { answer } from "./answer.ts";
import { slashCommands } from "./commands.ts";
import { Tables } from "./tables.ts";

export interface BotOptions {
  token: string;
  /** The address of the REST API, which names the gateway's. Discord's own, by default. */
  api?: string;
  /** Is told of each failure that the bot outlives. */
  report(error: unknown, channel?: string): void;
}

export interface Bot {
  name: string;
  /** The address at which it is added to a server. */
  invitation: string;
  /** Rejects if Discord ends the connection for good, as when the token is reset. */
  failed: Promise<never>;
  /** Resolves when nothing that has come in is left to answer or to post. */
  settled(): Promise<void>;
  close(): Promise<void>;
}

const { ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles } = PermissionFlagsBits;
const permissions = ViewChannel | SendMessages | SendMessagesInThreads | AttachFiles;

/** After these close codes the client does not connect again. */
const finalCloseCodes = [4004, 4010, 4011, 4012, 4013, 4014];

/** Registers the commands, connects, and posts whatever each channel has missed. */
export async function startBot(collection: Collection, { token, api: address, report }: BotOptions): Promise<Bot> {
  const channels = (await collection.names()).filter((name) => /^\d{17,20}$/.test(name));
  const rest = new REST({ version: "10", ...(address && { api: address }) }).setToken(token);
  const api = new API(rest);
  const { id, name } = await api.applications.getCurrent();
  await api.applicationCommands.bulkOverwriteGlobalCommands(id, slashCommands);

  const tables = new Tables(collection, api, report);
  const answering = new Set<Promise<void>>();
  // By default the client shares one session among all the bots of a process.
  const sessions = new Map<number, SessionInfo | null>();
  const gateway = new WebSocketManager({
    token,
    rest,
    // Interactions come with no intent at all.
    intents: 0,
    retrieveSessionInfo: (shard) => sessions.get(shard) ?? null,
    updateSessionInfo: (shard, session) => void sessions.set(shard, session),
  });
  new Client({ rest, gateway }).on(GatewayDispatchEvents.InteractionCreate, ({ data }) => {
    const answered = answer({ api, tables, report }, data)
      .catch((error) => report(error, data.channel?.id))
      .finally(() => answering.delete(answered));
    answering.add(answered);
  });
  gateway.on(WebSocketShardEvents.Error, (error) => report(error));
  // The client tries again twice a second, so a lost network is reported once.
  let isOffline = false;
  gateway.on(WebSocketShardEvents.Hello, () => (isOffline = false));
  gateway.on(WebSocketShardEvents.SocketError, (error) => {
    if (!isOffline) report(error);
    isOffline = true;
  });
  const failed = new Promise<never>((_, reject) =>
    gateway.on(WebSocketShardEvents.Closed, (code) => {
      if (finalCloseCodes.includes(code)) reject(new Error(`the gateway closed with code ${code}`));
    }),
  );
  await Promise.race([gateway.connect(), failed]);

  let isClosed = false;
  const resuming = (async () => {
    for (const channel of channels) if (!isClosed) await tables.get(channel).catch((error) => report(error, channel));
  })();
  return {
    name,
    invitation: `https://discord.com/oauth2/authorize?client_id=${id}&scope=bot+applications.commands&permissions=${permissions}`,
    failed,
    async settled() {
      await Promise.all([resuming, ...answering]);
      await tables.settled();
    },
    async close() {
      isClosed = true;
      await gateway.destroy();
      await Promise.all([resuming, ...answering]);
      await tables.close();
    },
  };
}
