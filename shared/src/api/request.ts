import type { ProgressListener } from './fetch-with-progress';
import type { ApiRoutes } from './generated-routes';

/** A method and an address under `/api`, as the API's description writes them. */
export type Route = keyof ApiRoutes;

export type RouteReply<R extends Route> = ApiRoutes[R]['reply'];

export type RouteBody<R extends Route> = ApiRoutes[R] extends { body: infer Body } ? Body : never;

/** A route that needs no parameter and no body. */
export type BareRoute = { [R in Route]: object extends Parts<R> ? R : never }[Route];

// A class, since its protected member can be neither written by hand nor kept by a spread.
declare class Call<Reply = unknown> {
  protected reply: Reply;
  readonly url: string;
  readonly method: string;
  readonly body?: unknown;
}

export type { Call };

export type CallReply<C> = C extends Call<infer Reply> ? Reply : never;

/** A form holds text and files, and a list is a repeated field. */
type FormValue<T> = T extends undefined | Blob | Blob[] | string[] ? T : string;

type FormFields<Fields> = {
  [Name in keyof Fields]: FormValue<Fields[Name]> | (undefined extends Fields[Name] ? null : never);
};

type Parts<R extends Route, Described = Omit<ApiRoutes[R], 'reply'>> = {
  [Part in keyof Described]: Part extends 'form' ? FormFields<Described[Part]> : Described[Part];
} & { timeout?: number; onProgress?: ProgressListener };

/** Refuses a name that the server would ignore, which TypeScript allows in a variable or spread. */
type Exactly<Given, Allowed> = Given extends Blob | ProgressListener | readonly unknown[]
  ? Given
  : Given extends object
    ? {
        [Name in keyof Given]: Name extends keyof Allowed
          ? unknown extends Allowed[Name]
            ? Given[Name]
            : Exactly<Given[Name], NonNullable<Allowed[Name]>>
          : never;
      }
    : Given;

type Field = string | Blob | null | undefined;

function toFormData(fields: Record<string, Field | Field[]>): FormData {
  const form = new FormData();
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat())
      if (value !== undefined && value !== null) form.append(name, value);
  }
  return form;
}

interface AnyParts {
  path?: Record<string, string | number>;
  form?: Record<string, Field | Field[]>;
}

/**
 * A call that the compiler has compared with the API's description. It takes the address's `path`
 * parameters, the query's `params`, and a JSON `body` or a multipart `form`.
 */
export function request<R extends BareRoute>(route: R): Call<RouteReply<R>>;
export function request<R extends Route, Given extends Parts<R>>(
  route: R,
  parts: Given & Exactly<Given, Parts<R>>,
): Call<RouteReply<R>>;
export function request(route: string, parts: object = {}): object {
  const { path = {}, form, ...rest }: AnyParts = parts;
  const [method, address = ''] = route.split(' ');
  const url = address.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(String(path[name])),
  );
  return { url, method, ...rest, ...(form && { body: toFormData(form) }) };
}
