import { skipToken, type SkipToken } from '@reduxjs/toolkit/query/react';
import type { ReactNode } from 'react';
import type { Call } from '../api/request';
import { useDownload } from '../api/use-download';
import type { CollectionDeclaration } from '../rules/collections';
import { ConfirmRemoval, type ConfirmRemovalProps } from './confirm-removal';
import { pathOf, type Page, type Source } from './data-api';
import { ExportButtons } from './export-buttons';
import { RecordForm, type RecordFormProps } from './record-form';
import type {
  Changes,
  CollectionName,
  Count,
  CountedName,
  CountWhere,
  Declared,
  May,
  NewRecord,
  RecordOf,
  SettingsOf,
  Sort,
  ToggleField,
  Where,
} from './record-types';
import { dataIn, useRead, withQuery, type Read } from './use-read';
import { useTotal } from './use-total';
import { useToggle, type Toggle } from './use-toggle';
import { recordPath, useCreate, useRemove, useUpdate, type Write } from './use-write';

interface ReadOptions {
  /** Follows everybody's changes while the page is open. */
  live?: boolean;
  /** Makes no call. */
  skip?: boolean;
}

interface ListOptions<Filter, Order> extends ReadOptions {
  where?: Filter;
  /** Only the signed-in person's own records. */
  mine?: boolean;
  /** Oldest first unless given. A `-` in front turns it round. */
  sort?: Order;
  /** Counts from 1. */
  page?: number;
  /** 100 unless given, which is also the most. */
  size?: number;
}

interface List<Row> extends Read<Row[]> {
  /** On all pages. It is 0 while there is no `data`. */
  total: number;
  pageCount: number;
}

/** The third argument is needed where a record holds more than the toggled field. */
type Others<Rest> = [keyof Rest] extends [never]
  ? []
  : object extends Rest
    ? [others?: Rest]
    : [others: Rest];

/** A module's hooks, typed by its declaration. */
export interface ModuleData<D extends Declared> {
  /** A page of the records that the person may read. */
  useList: <C extends CollectionName<D>>(
    collection: C,
    options?: ListOptions<Where<D, C>, Sort<D, C>> | SkipToken,
  ) => List<RecordOf<D, C>>;
  /** One record. No id skips it. */
  useRecord: <C extends CollectionName<D>>(
    collection: C,
    id: string | undefined | SkipToken,
    options?: ReadOptions,
  ) => Read<RecordOf<D, C>>;
  /** The totals that a collection's `counts` declares. A total of 0 has no row. */
  useCounts: <C extends CountedName<D>>(
    collection: C,
    options?: (ReadOptions & { where?: CountWhere<D, C> }) | SkipToken,
  ) => Read<Count<D, C>[]>;
  /** Whether the person could create a record now, and if not, why. */
  useMay: (
    collection: CollectionName<D>,
    options?: (ReadOptions & { event?: string }) | SkipToken,
  ) => Read<May>;
  /** What admins filled in, or else the defaults. */
  useSettings: (options?: Pick<ReadOptions, 'live'>) => Read<SettingsOf<D>>;
  useCreate: <C extends CollectionName<D>>(collection: C) => Write<NewRecord<D, C>, RecordOf<D, C>>;
  /** Changes the fields that are given with the `id`. `null` empties an optional one. */
  useUpdate: <C extends CollectionName<D>>(collection: C) => Write<Changes<D, C>, RecordOf<D, C>>;
  /** Removes the record with an id, and those that name it. */
  useRemove: (collection: CollectionName<D>) => Write<string, unknown>;
  /** For records that stand for a yes, such as votes: one for each value of `field`. */
  useToggle: <C extends CollectionName<D>, Field extends ToggleField<D, C>>(
    collection: C,
    field: Field,
    ...others: Others<Omit<NewRecord<D, C>, Field>>
  ) => Toggle<NonNullable<NewRecord<D, C>[Field]>>;
  /** Saves records as a spreadsheet, for admins and the hosts of the event in `where`. */
  useExport: <C extends CollectionName<D>>(
    collection: C,
    options?: { where?: Where<D, C> },
  ) => [download: (format: 'csv' | 'xlsx') => Promise<void>, state: { isLoading: boolean }];
  /** Export CSV and Export Excel, as the site's own lists have them. */
  ExportButtons: <C extends CollectionName<D>>(props: {
    collection: C;
    where?: NoInfer<Where<D, C>>;
  }) => ReactNode;
  /** A dialog that asks before it removes a record, and shows a failure. It is open while drawn. */
  ConfirmRemoval: (props: { collection: CollectionName<D> } & ConfirmRemovalProps) => ReactNode;
  /** A `Form` that creates a record, or changes one. Name its fields as the collection's. */
  RecordForm: <C extends CollectionName<D>>(
    props: { collection: C } & NoInfer<RecordFormProps<RecordOf<D, C>, NewRecord<D, C>>>,
  ) => ReactNode;
}

type Options = (ListOptions<object, string> & { event?: string }) | SkipToken;

const PAGE_SIZE = 100;

const optionsIn = (options: Options = {}): Exclude<Options, SkipToken> =>
  options === skipToken ? { skip: true } : options;

/** The hooks for a module's collections and settings. Call it once, outside any component. */
export function moduleData<const D extends Declared>(declaration: D): ModuleData<D>;
export function moduleData({ name: module, collections = {} }: Declared): object {
  const sourceOf = (collection: string): Source => ({ module, collection });
  const fieldsOf = (collection: string): CollectionDeclaration['fields'] =>
    collections[collection]?.fields ?? {};
  const hasFiles = (collection: string): boolean =>
    Object.values(fieldsOf(collection)).some(({ type }) => type === 'picture' || type === 'file');
  const at = (collection: string, end: string, params: object = {}): Source & { path: string } => ({
    ...sourceOf(collection),
    path: withQuery(pathOf(sourceOf(collection)) + end, params),
  });

  function useExport(
    collection: string,
    options?: Options,
  ): ReturnType<ModuleData<Declared>['useExport']> {
    const { download, busy } = useDownload();
    function save(format: string): Promise<void> {
      const { path } = at(collection, `/export.${format}`, optionsIn(options).where);
      return download({ url: path, method: 'GET' } as Call, `${module}-${collection}.${format}`);
    }
    return [save, { isLoading: busy }];
  }

  return {
    useList(collection: string, options?: Options): List<unknown> {
      const { where, mine, sort, page, size, live, skip } = optionsIn(options);
      const params = { ...where, mine: mine || undefined, sort, page, size };
      const { data, ...read } = useRead(
        skip ? undefined : at(collection, '', params),
        (body: Page<unknown>) => body,
        { live, hasFiles: hasFiles(collection) },
      );
      const list = at(collection, '', { ...params, page: undefined }).path;
      const total = useTotal(list, data?.total, read.isLoading);
      return {
        ...read,
        data: data?.data,
        total,
        pageCount: Math.ceil(total / (size ?? PAGE_SIZE)),
      };
    },

    useRecord(collection: string, id?: string | SkipToken, { live, skip }: ReadOptions = {}) {
      const source = sourceOf(collection);
      const isAsked = id && id !== skipToken && !skip;
      return useRead(
        isAsked ? { ...source, path: recordPath(source, id) } : undefined,
        dataIn<unknown>,
        {
          live,
          hasFiles: hasFiles(collection),
        },
      );
    },

    useCounts(collection: string, options?: Options) {
      const { where, live, skip } = optionsIn(options);
      return useRead(skip ? undefined : at(collection, '/counts', where), dataIn<unknown>, {
        live,
      });
    },

    useMay(collection: string, options?: Options) {
      const { event, live, skip } = optionsIn(options);
      return useRead(skip ? undefined : at(collection, '/may', { event }), (may) => may, { live });
    },

    useSettings: (options?: ReadOptions) =>
      useRead(
        { module, path: `/data/${module}` },
        (body: { settings: object }) => body.settings,
        options,
      ),

    useCreate: (collection: string) => useCreate(sourceOf(collection)),
    useUpdate: (collection: string) => useUpdate(sourceOf(collection)),
    useRemove: (collection: string) => useRemove(sourceOf(collection)),
    useToggle: (collection: string, field: string, others?: Record<string, unknown>) =>
      useToggle(sourceOf(collection), field, others),

    useExport,

    ExportButtons({ collection, where }: { collection: string; where?: object }) {
      const [download, { isLoading }] = useExport(collection, { where });
      return <ExportButtons download={download} busy={isLoading} />;
    },

    ConfirmRemoval: ({ collection, ...props }: { collection: string } & ConfirmRemovalProps) => (
      <ConfirmRemoval {...props} source={sourceOf(collection)} />
    ),

    RecordForm: ({
      collection,
      ...props
    }: { collection: string } & RecordFormProps<{ id: string }, Record<string, unknown>>) => (
      <RecordForm
        key={props.record?.id}
        {...props}
        source={sourceOf(collection)}
        fields={fieldsOf(collection)}
      />
    ),
  };
}
