import { defineEndpoints, request, type Call } from '@foyer-club/shared/internal';

// The reply comes once the last record has gone.
const DELETE_DATA_MS = 180_000;

/** A change to which version of a module visitors get. */
export type ChangeRequest =
  | { kind: 'release'; version: string }
  | { kind: 'canary'; version: string; percent: number }
  | { kind: 'rollback'; from: string | undefined }
  | { kind: 'followBuiltin' | 'stopCanary' | 'switchOff' | 'switchOn' };

function requestFor(name: string, change: ChangeRequest): Call<{ message: string }> {
  const path = { name };
  switch (change.kind) {
    case 'release':
    case 'followBuiltin': {
      const version = change.kind === 'release' ? change.version : 'builtin';
      return request('POST /platform/modules/{name}/release', { path, body: { version } });
    }
    case 'rollback':
      return request('POST /platform/modules/{name}/rollback', {
        path,
        body: { from: change.from },
      });
    case 'canary': {
      const { version, percent } = change;
      return request('POST /platform/modules/{name}/canary', { path, body: { version, percent } });
    }
    case 'stopCanary':
      return request('DELETE /platform/modules/{name}/canary', { path });
    case 'switchOff':
    case 'switchOn': {
      const enabled = change.kind === 'switchOn';
      return request('PUT /platform/modules/{name}/enabled', { path, body: { enabled } });
    }
  }
}

export const {
  useAdminModulesQuery,
  useLazyAdminModulesQuery,
  useAdminChangeModuleMutation,
  useAdminPreviewLinkQuery,
  useAdminSaveSettingsMutation,
  useAdminApproveSchemaMutation,
  useAdminRemoveModuleMutation,
} = defineEndpoints(
  (build) => ({
    adminModules: build.query({
      query: () => request('GET /platform/modules'),
      transformResponse: ({ modules }) => modules,
      providesTags: ['Module'],
    }),
    adminChangeModule: build.mutation({
      query: ({ name, change }: { name: string; change: ChangeRequest }) =>
        requestFor(name, change),
      // After a refusal too: somebody else may have changed the module meanwhile.
      invalidatesTags: ['Module'],
    }),
    adminSaveSettings: build.mutation({
      query: ({ name, values }: { name: string; values: Record<string, unknown> }) =>
        request('PUT /platform/modules/{name}/settings', { path: { name }, body: { values } }),
      invalidatesTags: ['Module'],
    }),
    adminApproveSchema: build.mutation({
      query: ({ name, seen }: { name: string; seen: string }) =>
        request('POST /platform/modules/{name}/schema/approve', { path: { name }, body: { seen } }),
      invalidatesTags: ['Module'],
    }),
    adminRemoveModule: build.mutation({
      query: ({ name, data }: { name: string; data: 'keep' | 'delete' }) =>
        request('DELETE /platform/modules/{name}', {
          path: { name },
          params: { data },
          timeout: DELETE_DATA_MS,
        }),
      invalidatesTags: ['Module'],
    }),
    // Never kept: a link expires.
    adminPreviewLink: build.query({
      query: ({ name, ...body }: { name: string; version: string }) =>
        request('POST /platform/modules/{name}/preview', { path: { name }, body }),
      keepUnusedDataFor: 0,
    }),
  }),
  // eslint-disable-next-line texts/literal -- a cache tag
  ['Module'],
);
