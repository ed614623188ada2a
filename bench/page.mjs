export async function must(answer) {
  const { status, text, body } = await answer;
  if (status >= 300) throw new Error(text);
  return body;
}

/** The requests that packages/web/src/table-session/live-table.ts makes after each change. */
export async function readAsPage(send) {
  const { head } = await must(send("GET /api/state"));
  const { passages } = await must(send(`GET /api/story?at=${head}&last=30`));
  const since = (passages.find(({ commit }) => commit)?.commit ?? 1) - 1;
  const rolls = passages.flatMap(({ events = [] }) => events).filter(({ type }) => type === "RollMade").length;
  const audit = `audit?at=${head}&last=${Math.min(150, Math.max(30, rolls + 1))}&since=${since}`;
  await Promise.all(["options", audit].map((path) => must(send(`GET /api/${path}`))));
  return head;
}

/** Gives a function to call at each change. As in the page, changes that come during a reading cause one more. */
export function pageReader(send, onRead) {
  let [isReading, isStale] = [false, false];
  return async () => {
    isStale = true;
    if (isReading) return;
    for (isReading = true; isStale; ) {
      isStale = false;
      onRead(await readAsPage(send));
    }
    isReading = false;
  };
}
