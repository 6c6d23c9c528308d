import {
  api,
  type MessageReply,
  type ModulesReply,
  type ModuleStatus,
  type PreviewReply,
} from '@foyer-club/shared';

/** A change to which version of a module visitors get. */
export type ChangeRequest =
  | { kind: 'release'; version: string }
  | { kind: 'canary'; version: string; percent: number }
  | { kind: 'rollback'; from: string | undefined }
  | { kind: 'followBuiltin' | 'stopCanary' | 'switchOff' | 'switchOn' };

function requestFor(change: ChangeRequest): [method: string, path: string, body?: object] {
  switch (change.kind) {
    case 'release':
      return ['POST', 'release', { version: change.version }];
    case 'followBuiltin':
      return ['POST', 'release', { version: 'builtin' }];
    case 'rollback':
      return ['POST', 'rollback', { from: change.from }];
    case 'canary':
      return ['POST', 'canary', { version: change.version, percent: change.percent }];
    case 'stopCanary':
      return ['DELETE', 'canary'];
    case 'switchOff':
    case 'switchOn':
      return ['PUT', 'enabled', { enabled: change.kind === 'switchOn' }];
  }
}

export const { useAdminModulesQuery, useAdminChangeModuleMutation, useAdminPreviewLinkQuery } = api
  .enhanceEndpoints({ addTagTypes: ['Module'] })
  .injectEndpoints({
    endpoints: (build) => ({
      adminModules: build.query<ModuleStatus[], void>({
        query: () => '/platform/modules',
        transformResponse: ({ modules }: ModulesReply) => modules,
        providesTags: ['Module'],
      }),
      adminChangeModule: build.mutation<MessageReply, { name: string; change: ChangeRequest }>({
        query: ({ name, change }) => {
          const [method, path, body] = requestFor(change);
          return { url: `/platform/modules/${name}/${path}`, method, body };
        },
        // After a refusal too: somebody else may have changed the module meanwhile.
        invalidatesTags: ['Module'],
      }),
      // Never kept: a link expires.
      adminPreviewLink: build.query<PreviewReply, { name: string; version: string }>({
        query: ({ name, ...body }) => ({
          url: `/platform/modules/${name}/preview`,
          method: 'POST',
          body,
        }),
        keepUnusedDataFor: 0,
      }),
    }),
  });
