import type { SampleScene } from '../src/dev/dev-status';
import { element } from './element';
import './sample-bar.css';

type Person = SampleScene['people'][number];

/** Where the shell notes who is signed in. */
const USER_KEY = 'foyer:user';
const FOLDED_KEY = 'foyer-dev:folded';

const signedInId = (): string | undefined =>
  (JSON.parse(localStorage.getItem(USER_KEY) ?? '{}') as { id?: string }).id;

const post = (path: string, body: object = {}): Promise<Response> =>
  fetch(`/api/auth/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

/** By the ordinary log-out and log-in. Without a person, it leaves a visitor. */
async function become(person?: Person): Promise<void> {
  await post('logOut');
  localStorage.removeItem(USER_KEY);
  if (!person) return;
  const reply = await post('logIn', { email: person.email, password: person.password });
  if (!reply.ok) throw new Error(((await reply.json()) as { message: string }).message);
}

/** The places where a module can appear, each with who can open it. The first is logged in if need be. */
const placesOf = ({ eventId }: SampleScene): [string, string, string[]][] => [
  ['Event', `/events/${eventId}`, []],
  ['Hub', `/manage/events/${eventId}`, ['host', 'admin']],
  ['Ticket', '/myTickets?filter=all', ['holder', 'attendee']],
  ['Door', '/qrScanner', ['scanner', 'host', 'admin']],
];

/** Adds a bar that changes who is signed in to the sample site, and leads to its event. */
export function showSampleBar(scene: SampleScene): void {
  const { people } = scene;
  const bar = element('aside', '', { className: 'foyer-dev-bar', lang: 'en', dir: 'ltr' });
  bar.ariaLabel = 'Sample site';
  const failure = element('span', '', { role: 'alert' });

  function go(person: Person | undefined, open: () => void): void {
    bar.inert = true;
    become(person).then(open, (error: Error) => {
      failure.textContent = error.message;
      bar.inert = false;
    });
  }

  const buttons = [undefined, ...people].map((person) => {
    const onclick = (): void => go(person, () => location.reload());
    return { id: person?.id, button: element('button', person?.kind ?? 'visitor', { onclick }) };
  });
  function markSignedIn(): void {
    for (const { id, button } of buttons) button.ariaPressed = String(id === signedInId());
  }

  const links = placesOf(scene).map(([label, href, kinds]) => {
    function onclick(event: Event): void {
      const able = kinds.map((kind) => people.find((person) => person.kind === kind));
      if (able.length === 0 || able.some((person) => person?.id === signedInId())) return;
      event.preventDefault();
      go(able[0], () => location.assign(href));
    }
    return element('a', label, { href, onclick });
  });

  const fold = element('button', 'Sample site', { onclick: () => setFolded(!rest.hidden) });
  const rest = element('div', '');
  function setFolded(isFolded: boolean): void {
    rest.hidden = isFolded;
    fold.ariaExpanded = String(!isFolded);
    sessionStorage.setItem(FOLDED_KEY, isFolded ? '1' : '');
  }

  rest.append(...buttons.map(({ button }) => button), ...links, failure);
  bar.append(fold, rest);
  document.body.append(bar);
  setFolded(Boolean(sessionStorage.getItem(FOLDED_KEY)));
  markSignedIn();
  // The site's own screens log in and out too, and a tab hears no event for its own storage.
  setInterval(markSignedIn, 300);
}
