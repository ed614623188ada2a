export async function prompt(..._: unknown[]): Promise<void> {}
