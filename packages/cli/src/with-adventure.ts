import { type Adventure, type OpenOptions, openAdventure } from "@sumula/library";

export async function withAdventure<T>(
  location: string,
  work: (adventure: Adventure) => Promise<T>,
  options?: OpenOptions,
): Promise<T> {
  const adventure = await openAdventure(location, options);
  try {
    return await adventure.namingDamage(() => work(adventure));
  } finally {
    await adventure.close();
  }
}
