import { Workbox } from "workbox-window";

const inUse = "sumula-in-use";
let isInUse = false;

/** From now until this page is left, no tab brings in a new version of the site. */
export function holdUpdates(): void {
  if (isInUse) return;
  isInUse = true;
  navigator.locks?.request(inUse, { mode: "shared" }, () => new Promise(() => {})).catch(console.error);
}

/**
 * Stores the site for use with no network, and resolves once that is done. A new version is stored beside the old one,
 * and takes over when every tab is closed, or when the only pages open are first pages that nobody has touched.
 */
export async function keepOffline(): Promise<void> {
  const workbox = new Workbox("sw.js");
  workbox.addEventListener("waiting", () =>
    navigator.locks.request(inUse, { ifAvailable: true }, (lock) => lock && workbox.messageSkipWaiting()),
  );
  const hadVersion = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => hadVersion && !isInUse && location.reload());
  await workbox.register();
  await navigator.serviceWorker.ready;
}
