import { unescape } from 'node:querystring';
import type { Settings } from '../config/read-settings';

const SECRET_SETTING = /SECRET|PASSWORD|TOKEN/;
const URL_PASSWORD = /^\w+:\/\/[^:/]*:(.+)@/;
const TOKEN_IN_ADDRESS = /(?<=[?&](?:token|preview)=|\/qrcodes\/)[^\s&"]+/gi;
const HIDDEN = '[hidden]';

function secretsOf(settings: Settings): string[] {
  return Object.entries(settings).flatMap(([name, value]) => {
    if (typeof value !== 'string') return [];
    if (SECRET_SETTING.test(name)) return [value];
    const password = URL_PASSWORD.exec(value)?.[1];
    return password ? [password, unescape(password)] : [];
  });
}

/** For text that others wrote: a mail server may quote a password, and a library an address. */
export function hideSecrets(settings: Settings): (text: string) => string {
  const secrets = secretsOf(settings);
  return (text) =>
    secrets
      .reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text)
      .replace(TOKEN_IN_ADDRESS, HIDDEN);
}
