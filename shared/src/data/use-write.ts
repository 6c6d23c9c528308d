import { readFailure } from '../api/failure';
import type { ProgressListener } from '../api/fetch-with-progress';
import type { RequestArgs } from '../api/send-request';
import { toast } from '../platform/toast';
import { useWords } from '../platform/words';
import { dataApi, pathOf, type Source } from './data-api';

interface WriteOptions {
  /** For a write with files: told how much has been sent, from 0 to 1. */
  onProgress?: ProgressListener;
}

/** A write under way. Awaiting it never throws, and a failure is shown as a toast. */
export interface Writing<Result> extends Promise<{ data?: Result; error?: unknown }> {
  /** Takes the failure over: the promise rejects with it, and no toast is shown. */
  unwrap: () => Promise<Result>;
}

/** A function that writes, and how its latest call stands. */
export type Write<Input, Result> = [
  write: (input: Input, options?: WriteOptions) => Writing<Result>,
  state: { isLoading: boolean; error: unknown; reset: () => void },
];

export type Values = Record<string, unknown>;

function bodyOf(values: Values): Values | FormData {
  const entries = Object.entries(values);
  const files = entries.filter((entry): entry is [string, File] => entry[1] instanceof Blob);
  if (files.length === 0) return values;

  const form = new FormData();
  const fields = entries.filter(([, value]) => !(value instanceof Blob));
  form.append('fields', JSON.stringify(Object.fromEntries(fields)));
  for (const [name, file] of files) form.append(name, file);
  return form;
}

function useWrite<Input, Result>(
  source: Source,
  callFor: (input: Input) => RequestArgs,
): Write<Input, Result> {
  const { t } = useWords();
  const [send, { isLoading, error, reset }] = dataApi.useWriteModuleDataMutation();

  function write(input: Input, { onProgress }: WriteOptions = {}): Writing<Result> {
    const result = send({ ...source, call: { ...callFor(input), onProgress } })
      .unwrap()
      .then((reply) => (reply as { data: Result }).data);
    let isUnwrapped = false;
    const settled = result.then(
      (data) => ({ data }),
      (error: unknown) => {
        if (!isUnwrapped)
          toast.error(readFailure(error, t('Something went wrong. Please try again.')).message);
        return { error };
      },
    );
    function unwrap(): Promise<Result> {
      isUnwrapped = true;
      return result;
    }
    return Object.assign(settled, { unwrap });
  }

  return [write, { isLoading, error, reset }];
}

export const recordPath = (source: Source, id: string): string =>
  `${pathOf(source)}/${encodeURIComponent(id)}`;

export function useCreate<Row>(source: Source): Write<Values, Row> {
  return useWrite(source, (values) => ({
    url: pathOf(source),
    method: 'POST',
    body: bodyOf(values),
  }));
}

export function useUpdate<Row>(source: Source): Write<Values & { id: string }, Row> {
  return useWrite(source, ({ id, ...changes }) => ({
    url: recordPath(source, id),
    method: 'PATCH',
    body: bodyOf(changes),
  }));
}

export function useRemove(source: Source): Write<string, unknown> {
  return useWrite(source, (id) => ({ url: recordPath(source, id), method: 'DELETE' }));
}
