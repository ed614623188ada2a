import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { WebSocketServer } from "ws";
import { choiceBreaches, commandBreaches, messageBreaches, modalBreaches } from "./discord-limits.ts";

const ephemeral = 64;
const viewChannel = 1n << 10n;
const manageChannels = 1n << 4n;
const allPermissions = viewChannel | (1n << 11n) | (1n << 15n);

const error = (status, code, message) => ({ status, body: { code, message } });

async function bodyOf(request) {
  const bytes = await buffer(request);
  const type = request.headers["content-type"] ?? "";
  if (!type.startsWith("multipart/")) return { body: bytes.length > 0 ? JSON.parse(bytes) : undefined };
  const form = await new Response(bytes, { headers: { "content-type": type } }).formData();
  const file = form.get("files[0]");
  return {
    body: JSON.parse(form.get("payload_json")),
    file: { name: file.name, size: file.size, text: await file.text() },
  };
}

function pingedBy({ content, allowed_mentions: allowed = { parse: ["users", "everyone"] } }) {
  const users = [...new Set(Array.from(content.matchAll(/<@!?(\d+)>/g), ([, id]) => id))];
  return [
    ...users.filter((id) => allowed.parse?.includes("users") || allowed.users?.includes(id)),
    ...(allowed.parse?.includes("everyone") && /@(everyone|here)/.test(content) ? ["everyone"] : []),
  ];
}

/**
 * Stands in for Discord's gateway and REST API, on loopback. It is written from Discord's documentation. Whatever
 * breaks a documented limit is refused as Discord would refuse it, and listed in `breaches`.
 */
export async function discordStandIn() {
  let lastId = 100_000_000_000_000_000n;
  const newId = () => String(++lastId);
  const application = { id: newId(), name: "Súmula" };
  const [channels, interactions, nonces] = [new Map(), new Map(), new Map()];
  let session;
  let second = { start: 0, requests: 0 };

  const discord = {
    token: "stand-in-token",
    id: application.id,
    breaches: [],
    commands: [],
    requests: [],
    resumes: 0,
    fileBytes: 10 * 2 ** 20,
    /** Runs after a request has taken effect, and before it is answered. */
    beforeAnswer: async (_request) => {},
  };

  function invalid(breaches) {
    discord.breaches.push(...breaches);
    return breaches.length > 0 ? error(400, 50035, `Invalid Form Body: ${breaches}`) : undefined;
  }

  function limited(channel, method) {
    const { limit, milliseconds } = channel.rate;
    const now = Date.now();
    if (!(channel.buckets[method]?.until > now)) channel.buckets[method] = { until: now + milliseconds, used: 0 };
    const bucket = channel.buckets[method];
    const seconds = (bucket.until - now) / 1000;
    const headers = {
      "x-ratelimit-bucket": method,
      "x-ratelimit-limit": limit,
      "x-ratelimit-remaining": Math.max(0, limit - ++bucket.used),
      "x-ratelimit-reset-after": seconds,
    };
    if (bucket.used <= limit) return { headers };
    channel.refusedForRate++;
    return {
      status: 429,
      headers: { ...headers, "retry-after": seconds },
      body: { retry_after: seconds, global: false },
    };
  }

  function onChannel(method, channel, id, body) {
    if (channel.permissions !== allPermissions) return error(403, 50013, "Missing Permissions");
    if (method === "POST") {
      if (body.enforce_nonce && nonces.has(body.nonce)) return { body: nonces.get(body.nonce) };
      const refusal = invalid(messageBreaches(body));
      if (refusal) return refusal;
      const { content, components = [], flags = 0 } = body;
      const message = { id: newId(), channel_id: channel.id, content: content.trim(), components, flags };
      nonces.set(body.nonce, message);
      channel.messages.push(message);
      channel.pings.push(...pingedBy(body));
      return { body: message };
    }
    const message = channel.messages.find((one) => one.id === id);
    if (!message) return error(404, 10008, "Unknown Message");
    if (method === "DELETE") return void channel.remove(message);
    return (
      invalid(messageBreaches(body)) ?? {
        body: Object.assign(message, { content: body.content, components: body.components ?? message.components }),
      }
    );
  }

  function onCallback(interaction, { type, data }) {
    if (interaction.answer) return error(400, 40060, "Interaction has already been acknowledged");
    if (Date.now() - interaction.time > 3000) {
      interaction.finish({ failed: true });
      return error(404, 10062, "Unknown interaction");
    }
    const { payload } = interaction;
    const allowed = { 2: [4, 5, 9], 3: [4, 5, 6, 7, 9], 4: [8], 5: payload.message ? [4, 5, 6, 7] : [4, 5] }[
      payload.type
    ];
    const check = { 4: messageBreaches, 8: choiceBreaches, 9: modalBreaches }[type];
    const refusal = invalid(allowed.includes(type) ? (check?.(data) ?? []) : [`callback ${type} to ${payload.type}`]);
    if (refusal) return refusal;
    const { channel } = interaction;
    interaction.answer =
      type === 6 ? interaction.message : { id: newId(), channel_id: channel.id, components: [], ...data };
    if (type === 9) interaction.answer.message = interaction.message;
    if ([4, 5].includes(type) && !(data?.flags & ephemeral)) channel.messages.push(interaction.answer);
    if (check) interaction.finish(interaction.answer);
  }

  function onOriginal(method, interaction, body, file) {
    if (!interaction?.answer) return error(404, 10015, "Unknown Webhook");
    if (Date.now() - interaction.time > 15 * 60_000) return error(401, 50027, "Invalid Webhook Token");
    if (method === "DELETE") return void interaction.finish({ deleted: true });
    if (file?.size > discord.fileBytes) return error(413, 40005, "Request entity too large");
    const refusal = invalid(messageBreaches(body));
    if (refusal) return refusal;
    Object.assign(interaction.answer, { content: body.content, components: body.components, file });
    interaction.finish(structuredClone(interaction.answer));
    return { body: interaction.answer };
  }

  function route({ method, path, body, file }, authorization) {
    const [kind, id, third, fourth] = path.split("/").slice(3);
    if (kind === "interactions") return onCallback(interactions.get(third), body);
    if (kind === "webhooks") return onOriginal(method, interactions.get(third), body, file);
    if (authorization !== `Bot ${discord.token}`) return error(401, 0, "401: Unauthorized");
    if (Date.now() - second.start >= 1000) second = { start: Date.now(), requests: 0 };
    if (++second.requests > 50) {
      const seconds = (second.start + 1000 - Date.now()) / 1000;
      return {
        status: 429,
        headers: { "retry-after": seconds, "x-ratelimit-global": "true" },
        body: { retry_after: seconds, global: true },
      };
    }
    if (kind === "gateway") {
      const session_start_limit = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 1 };
      return { body: { url: gatewayUrl, shards: 1, session_start_limit } };
    }
    if (kind === "applications" && method === "GET") return { body: application };
    if (kind === "applications")
      return invalid(commandBreaches(body)) ?? { body: Object.assign(discord.commands, body) };
    const channel = channels.get(id);
    if (!channel) return error(404, 10003, "Unknown Channel");
    const rate = limited(channel, method);
    return rate.status ? rate : { ...rate, ...onChannel(method, channel, fourth, body) };
  }

  const server = createServer(async (incoming, response) => {
    const path = decodeURIComponent(incoming.url.split("?")[0]);
    const request = { method: incoming.method, path, ...(await bodyOf(incoming)) };
    discord.requests.push(request);
    const { body, status = body ? 200 : 204, headers } = route(request, incoming.headers.authorization) ?? {};
    await discord.beforeAnswer(request);
    response
      .writeHead(status, { ...headers, ...(body && { "content-type": "application/json" }) })
      .end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const gatewayUrl = `ws://127.0.0.1:${server.address().port}`;

  function dispatch(t, d) {
    const event = JSON.stringify({ op: 0, t, d, s: session.events.length + 1 });
    session.events.push(event);
    session.socket?.send(event);
  }

  const gateway = new WebSocketServer({ server, maxPayload: 4096 }).on("connection", (socket) => {
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
    socket.on("error", () => {});
    socket.on("message", (text) => {
      const { op, d } = JSON.parse(text);
      if (op === 1) return socket.send(JSON.stringify({ op: 11 }));
      if (d.token !== discord.token) return socket.close(4004);
      if (op === 6) {
        discord.resumes++;
        session.socket = socket;
        for (const event of session.events.slice(d.seq)) socket.send(event);
        return dispatch("RESUMED", {});
      }
      const privileged = (1 << 1) | (1 << 8) | (1 << 15);
      if (d.intents & privileged) return socket.close(4014);
      session = { socket, events: [] };
      dispatch("READY", {
        v: 10,
        user: application,
        application,
        guilds: [],
        session_id: newId(),
        resume_gateway_url: gatewayUrl,
      });
    });
  });

  /** Resolves with the bot's final answer: a message, a form, suggestions, `deleted` or `failed`. */
  function deliver(interaction) {
    discord.last = interaction;
    return new Promise((finish) => {
      interactions.set(interaction.payload.token, Object.assign(interaction, { finish }));
      dispatch("INTERACTION_CREATE", interaction.payload);
    });
  }

  function userOf(name, { locale = "pt-BR", isManager = false } = {}) {
    const user = { id: newId(), username: name };
    const member = { user, permissions: String(allPermissions | (isManager ? manageChannels : 0n)) };
    function interact(channelId, type, data, { message, age = 0 } = {}) {
      const [id, channel] = [newId(), channels.get(channelId)];
      const payload = {
        ...{ id, type, data, locale, message, token: `token${id}`, application_id: application.id, member },
        channel: { id: channelId, type: 0 },
        app_permissions: String(channel.permissions),
        attachment_size_limit: discord.fileBytes,
      };
      return deliver({ payload, channel, message, time: Date.now() - age });
    }
    function commandData(command, values, focused) {
      const { options } = discord.commands.find((one) => one.name === command);
      const option = ([key, value]) => ({
        name: key,
        value,
        focused,
        type: options.find((one) => one.name === key).type,
      });
      const resolved = {
        users: Object.values(values).includes(application.id) ? { [application.id]: { bot: true } } : {},
      };
      return { type: 1, name: command, resolved, options: Object.entries(values).map(option) };
    }
    function found(all, isIt, what) {
      const one = all.find(isIt);
      if (!one) throw new Error(`No ${what} in ${JSON.stringify(all)}`);
      return one;
    }
    const componentIn = ({ components: rows }, isIt, what) =>
      found(
        rows.flatMap((row) => row.components),
        isIt,
        what,
      );
    function select(message, { custom_id, options, min_values = 1, max_values = 1 }, labels) {
      if (labels.length < min_values || labels.length > max_values) throw new Error(`Cannot choose "${labels}"`);
      const values = labels.map((label) => found(options, (one) => one.label === label, label).value);
      return interact(message.channel_id, 3, { component_type: 3, custom_id, values }, { message });
    }
    return {
      id: user.id,
      command: (channel, command, values = {}, more = {}) =>
        interact(channel.id, 2, commandData(command, values), more),
      suggest: async (channel, command, values) =>
        (await interact(channel.id, 4, commandData(command, values, true))).choices.map(({ value }) => value),
      press(message, label) {
        const { custom_id } = componentIn(message, (one) => one.label?.startsWith(label), label);
        return interact(message.channel_id, 3, { component_type: 2, custom_id }, { message });
      },
      /** Chooses from the first menu that has the first label. */
      choose(message, ...labels) {
        const hasIt = ({ options }) => options?.some(({ label }) => label === labels[0]);
        return select(message, componentIn(message, hasIt, labels[0]), labels);
      },
      /** Chooses from the first menu that has this hint. */
      answer: (message, hint, ...labels) =>
        select(
          message,
          componentIn(message, ({ placeholder }) => placeholder === hint, hint),
          labels,
        ),
      submit(form, ...texts) {
        const components = form.components.map(({ component: { type, custom_id } }, at) => ({
          type: 18,
          component: { type, custom_id, value: texts[at] },
        }));
        return interact(form.channel_id, 5, { custom_id: form.custom_id, components }, { message: form.message });
      },
    };
  }

  function channelOf() {
    const channel = {
      id: newId(),
      messages: [],
      pings: [],
      permissions: allPermissions,
      /** Discord publishes no figure for a route: a bot must follow the headers. */
      rate: { limit: 50, milliseconds: 1000 },
      buckets: {},
      refusedForRate: 0,
      text: () => channel.messages.map(({ content }) => content).join("\n"),
      remove: (message) => void channel.messages.splice(channel.messages.indexOf(message), 1),
      allow: (may) => Object.assign(channel, { permissions: may ? allPermissions : viewChannel }),
    };
    channels.set(channel.id, channel);
    return channel;
  }

  return Object.assign(discord, {
    api: `http://127.0.0.1:${server.address().port}/api`,
    user: userOf,
    channel: channelOf,
    deliver,
    /** With no code, the connection is cut, and what is dispatched meanwhile waits for a resume. */
    disconnect(code) {
      if (code) session.socket.close(code);
      else session.socket.terminate();
      session.socket = undefined;
    },
    close() {
      for (const socket of gateway.clients) socket.terminate();
      server.closeAllConnections();
      return once(server.close(), "close");
    },
  });
}
