import { openLive } from '@foyer-club/server/testing';

/** A vote's totals as a page heard them. */
export interface Heard {
  at: number;
  totals: Map<string, number>;
}

export type OpenPage = Awaited<ReturnType<typeof openPage>>;

/** Pages mostly hear the same text, and parsing it for each would load the cores that the server needs. */
const totalsByText = new Map<string, Heard['totals']>();

function totalsIn(text: string): Heard['totals'] {
  if (!totalsByText.has(text)) {
    const { data } = JSON.parse(text.slice('data: '.length)).body;
    totalsByText.set(text, new Map(data.map(({ question, count }) => [question, count])));
  }
  return totalsByText.get(text)!;
}

/** Watches `paths`, of which the first is the totals, and notes when those arrive. */
export async function openPage(url: string, token: string, paths: string[]) {
  const response = await openLive(url, paths, { authorization: `Bearer ${token}` });
  if (response.statusCode !== 200) throw new Error(`A stream got ${response.statusCode}.`);
  const page = { heard: [] as Heard[], bytes: 0, close: () => response.destroy() };
  const totalsLine = `data: {"path":${JSON.stringify(paths[0])},`;

  let unfinished = '';
  response.setEncoding('latin1').on('data', (chunk: string) => {
    page.bytes += chunk.length;
    const lines = (unfinished + chunk).split('\n');
    unfinished = lines.pop()!;
    for (const line of lines) {
      if (line.slice(0, 300).includes(',"failure":')) throw new Error(line);
      if (line.startsWith(totalsLine))
        page.heard.push({ at: performance.now(), totals: totalsIn(line) });
    }
  });
  return page;
}
