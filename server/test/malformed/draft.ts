import type { InjectOptions } from 'fastify';

/** A request in parts, any of which can be broken. `params` and `query` are already escaped. */
export interface Draft {
  method: string;
  /** Such as `/api/events/{id}`. */
  template: string;
  params: Record<string, string>;
  query: string[];
  headers: Record<string, string>;
  /** Bytes, or the fields of a form or of JSON. */
  body?: unknown;
  isForm?: boolean;
  /** Damages the body once it is encoded. */
  damage?: (bytes: Buffer) => Buffer;
}

const asText = (value: unknown) =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '');

/** Cut to what Node lets through in an address or a header. */
export const escape = (value: unknown) =>
  encodeURIComponent(Buffer.from(asText(value).slice(0, 4000)).toString());

/** The parts of a valid call to `template`. */
export function draftOf(method: string, template: string, call): Draft {
  const [path, query] = call.url.split('?');
  const params = template
    .split('/')
    .flatMap((part, index) =>
      part[0] === '{' ? [[part.slice(1, -1), path.split('/')[index]]] : [],
    );
  const isForm = call.body instanceof FormData;
  return {
    method,
    template,
    params: Object.fromEntries(params),
    query: query?.split('&') ?? [],
    headers: call.headers ?? {},
    body: isForm ? Object.fromEntries(call.body) : call.body,
    isForm,
  };
}

// Written by hand, since FormData's random boundary would make a seed's damage differ between runs.
async function encodeForm(fields: object) {
  const parts = [];
  for (const [name, values] of Object.entries(fields)) {
    const isRepeated =
      Array.isArray(values) && !values.some((value) => value?.constructor === Object);
    for (const value of isRepeated ? values : [values]) {
      if (value === undefined) continue;
      const isFile = value instanceof File;
      const fileName = isFile ? `; filename*=UTF-8''${escape(value.name)}` : '';
      const head = `--sample\r\ncontent-disposition: form-data; name="${name}"${fileName}\r\n\r\n`;
      parts.push(head, isFile ? await value.arrayBuffer() : asText(value), '\r\n');
    }
  }
  return Buffer.concat([...parts, '--sample--'].map((part) => Buffer.from(part)));
}

async function encodeBody({ body, isForm }: Draft): Promise<[type?: string, bytes?: Buffer]> {
  if (body === undefined || Buffer.isBuffer(body)) return [undefined, body];
  if (isForm) return ['multipart/form-data; boundary=sample', await encodeForm(Object(body))];
  return ['application/json', Buffer.from(JSON.stringify(body))];
}

export async function encode(draft: Draft): Promise<InjectOptions> {
  const { method, template, params, query, headers, damage } = draft;
  const [type, bytes] = await encodeBody(draft);
  return {
    method: method as InjectOptions['method'],
    url: `${template.replace(/{(.+?)}/g, (_, name) => params[name])}?${query.join('&')}`,
    headers: { ...(type && { 'content-type': type }), ...headers },
    payload: damage ? damage(bytes ?? Buffer.from('{}')) : bytes,
  };
}
