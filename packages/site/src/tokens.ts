// The page keeps a token in its address. On the site one holds no secret: it names a view and an adventure.

export type View = { role: "gm" | "spectator"; name: string };

/** Of the export that the verifier has open. It means nothing after a reload. */
export const exportToken = "export";

/** A token may have only letters, digits and `_.~-`, so `~` stands for the `%` of an escape. */
export function tokenOf({ role, name }: View): string {
  const escaped = encodeURIComponent(name).replace(/[!'()*~]/g, (one) => `%${one.charCodeAt(0).toString(16)}`);
  return `${role}.${escaped.replaceAll("%", "~")}`;
}

export function viewIn(token: string): View | undefined {
  const [, role, escaped = ""] = /^(gm|spectator)\.([\w.~-]+)$/.exec(token) ?? [];
  if (role !== "gm" && role !== "spectator") return undefined;
  try {
    return { role, name: decodeURIComponent(escaped.replaceAll("~", "%")) };
  } catch {
    return undefined;
  }
}
