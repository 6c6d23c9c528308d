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
  Sort,
  Where,
} from '@foyer-club/shared/internal/record-types';

interface ListOptions<D extends Declared, C extends CollectionName<D>> {
  where?: Where<D, C>;
  sort?: Sort<D, C>;
  page?: number;
  size?: number;
  mine?: boolean;
}

/** What a person can ask of a module's collections. A refusal rejects. */
export interface RecordCalls<D extends Declared> {
  create: <C extends CollectionName<D>>(
    collection: C,
    fields: NewRecord<D, C>,
  ) => Promise<RecordOf<D, C>>;
  get: <C extends CollectionName<D>>(collection: C, id: string) => Promise<RecordOf<D, C>>;
  update: <C extends CollectionName<D>>(
    collection: C,
    id: string,
    fields: Omit<Changes<D, C>, 'id'>,
  ) => Promise<RecordOf<D, C>>;
  remove: (collection: CollectionName<D>, id: string) => Promise<void>;
  list: <C extends CollectionName<D>>(
    collection: C,
    options?: ListOptions<D, C>,
  ) => Promise<{ data: RecordOf<D, C>[]; total: number }>;
  counts: <C extends CountedName<D>>(
    collection: C,
    options?: { where?: CountWhere<D, C> },
  ) => Promise<Count<D, C>[]>;
  may: (collection: CollectionName<D>, options?: { event?: string }) => Promise<May>;
}
