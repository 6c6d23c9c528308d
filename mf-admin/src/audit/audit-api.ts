import { api, type AuditPage } from '@foyer-club/shared';

export const { useAdminListAuditQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    adminListAudit: build.query<AuditPage, { page: number; q: string }>({
      query: ({ page, q }) => ({ url: `/audit/all/${page}`, params: q ? { q } : undefined }),
    }),
  }),
});
