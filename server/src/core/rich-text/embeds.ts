import { completeAddress } from './addresses';
import { REST_OF_TAG } from './tags';

// What a player holds is for browsers that cannot play it, and never runs past a blank line.
const PLAYER = String.raw`<(iframe|video|audio|object|embed)${REST_OF_TAG}(?:(?:(?!\n\s*\n|<\1)[^])*?</\1>)?`;
const EVERY_PLAYER = new RegExp(PLAYER, 'gi');
const FIRST_PLAYER = new RegExp(`^ *${PLAYER}`, 'i');
const SOURCE = /\s(?:src|data)\s*=\s*["']?((?:https?:)?\/\/[^\s"'<>]+)/i;
// YouTube's player refuses to play outside a frame.
const YOUTUBE =
  /^https?:\/\/(?:www\.)?youtube(?:-nocookie)?\.com\/embed\/(?!videoseries)([\w-]+).*/;

function toLink(player: string): string {
  const source = SOURCE.exec(player)?.[1];
  if (!source) return player;
  const address = completeAddress(source).replace(YOUTUBE, 'https://www.youtube.com/watch?v=$1');
  return `<a href="${address}">${address}</a>`;
}

/** The embed code that `text` starts with, if it names something on the web. */
export function embedAt(text: string): string | undefined {
  const player = FIRST_PLAYER.exec(text)?.[0];
  return player && SOURCE.test(player) ? player : undefined;
}

/** No page loads anything from another host, so each embed code becomes a link to what it shows. */
export const linkEmbeds = (html: string): string => html.replace(EVERY_PLAYER, toLink);
