import { type Adventure, type OpenOptions, openAdventure } from "@sumula/library";

/** Opens an adventure for the length of one command. */
export async function opened<T>(
  location: string,
  work: (adventure: Adventure) => Promise<T>,
  options?: OpenOptions,
): Promise<T> {
  const adventure = await openAdventure(location, options);
  try {
    return await work(adventure);
  } finally {
    await adventure.close();
  }
}
