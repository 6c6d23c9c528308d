import { defineEndpoints, request } from '@foyer-club/shared/internal';

export const { useAdminListAuditQuery } = defineEndpoints((build) => ({
  adminListAudit: build.query({
    query: ({ page, q }: { page: number; q: string }) =>
      request('GET /audit/all/{page}', { path: { page }, params: q ? { q } : undefined }),
  }),
}));
