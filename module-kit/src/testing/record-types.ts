import type { ModuleDeclaration } from '@foyer-club/shared/rules';

type Name<Module extends ModuleDeclaration> = keyof Module['collections'] & string;
type Fields = Record<string, unknown>;
type Stored = Fields & { id: string };

export interface RecordCalls<Module extends ModuleDeclaration> {
  create: (collection: Name<Module>, fields: Fields) => Promise<Stored>;
  get: (collection: Name<Module>, id: string) => Promise<Stored>;
  update: (collection: Name<Module>, id: string, fields: Fields) => Promise<Stored>;
  remove: (collection: Name<Module>, id: string) => Promise<void>;
  list: (
    collection: Name<Module>,
    options?: { where?: Fields; sort?: string; page?: number; size?: number; mine?: boolean },
  ) => Promise<{ data: Stored[]; total: number }>;
  counts: (collection: Name<Module>, options?: { where?: Fields }) => Promise<Fields[]>;
  may: (collection: Name<Module>, options?: { event?: string }) => Promise<Fields>;
}
