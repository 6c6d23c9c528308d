import { t } from '@foyer-club/shared/rules';
import type { App } from '../../core/http/app-type';
import { idParams, messageReply } from '../../core/http/schemas';
import { callerOf, nameToken } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import type { Site } from '../../core/site';
import { newTokenReply, tokensReply } from '../platform-replies';
import { refuse } from '../refusals';
import { createToken, presentToken, tokenForm } from './create-token';

export function addTokenRoutes(api: App, site: Site): void {
  api.get(
    '/platform/tokens',
    {
      config: { access: 'module:manage' },
      schema: {
        operationId: 'listTokens',
        summary: 'Every publishing token, newest first',
        response: { 200: tokensReply },
      },
    },
    async () => {
      const rows = await site.db.read
        .selectFrom('moduleTokens')
        .selectAll()
        .orderBy('id', 'desc')
        .execute();
      return { tokens: rows.map(presentToken) };
    },
  );

  api.post(
    '/platform/tokens',
    {
      config: { access: 'module:manage' },
      schema: {
        operationId: 'createToken',
        summary: 'Make a token that publishes one module',
        body: tokenForm,
        response: { 201: newTokenReply },
      },
    },
    async (request, reply) =>
      reply.status(201).send(await createToken(site, request.body, callerOf(request))),
  );

  api.delete(
    '/platform/tokens/:id',
    {
      config: { access: 'module:manage' },
      schema: {
        operationId: 'revokeToken',
        summary: 'Revoke a token, from its next use',
        params: idParams,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      const { id } = request.params;
      const revoked = await site.db.write(async (trx) => {
        const row = await trx
          .deleteFrom('moduleTokens')
          .where('id', '=', id)
          .returningAll()
          .executeTakeFirst();
        if (row)
          await record(trx, site, 'token.revoked', {
            by: callerOf(request),
            subject: { id, name: nameToken(row) },
          });
        return row;
      });
      if (!revoked) throw refuse('token_not_found');
      return {
        success: true as const,
        message: t('The token for {module} is revoked.', { module: revoked.module }),
      };
    },
  );
}
