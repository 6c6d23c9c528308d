import swagger from '@fastify/swagger';
import type { RuleName } from '@foyer-club/shared/rules';
import type { FastifySchema } from 'fastify';
import { createJsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { POLICIES } from '../policies/policies';
import type { App } from './app-type';
import type { TokenScope } from './callers';

const BYTES = { type: 'string', format: 'binary' };

const FAILURE = {
  description: 'A refusal, with its cause',
  content: {
    'application/json': {
      schema: {
        type: 'object',
        required: ['success', 'message', 'code'],
        properties: {
          success: { type: 'boolean', enum: [false] },
          message: { type: 'string' },
          code: { type: 'string', description: 'Names the cause, and outlasts its wording.' },
          errors: { type: 'object', additionalProperties: { type: 'string' } },
          review: { type: 'object', description: 'The clashes or consequences of an edit.' },
        },
      },
    },
  },
};

/** Adds what zod does not check: failures, and bodies that are known only by their media type. */
function complete({ produces = ['*/*'], ...schema }: FastifySchema): FastifySchema {
  const content = Object.fromEntries(
    produces.map((type) => [
      type,
      { schema: type === 'application/json' ? { type: 'object' } : BYTES },
    ]),
  );
  const success = schema.response ?? { 200: { description: schema.summary, content } };
  return {
    ...(schema.consumes && { body: BYTES }),
    ...schema,
    response: { ...success, '4XX': FAILURE },
  };
}

function describeCallers(rule: RuleName, tokens: TokenScope | undefined): string {
  const { roles, ties = [] } = POLICIES[rule];
  const all = new Set([...ties.flatMap((tie) => tie.roles), ...roles]);
  const orToken = tokens ? ', or a publishing token' : '';
  const holders = [...roles, ...ties.map(({ who }) => who)].join(', ');
  return `Roles: ${[...all].join(', ')}${orToken}. Rule: ${rule}, held by ${holders}.`;
}

/** Serves the OpenAPI description that the routes' schemas give. */
export async function describeApi(api: App): Promise<void> {
  // One for each app, since it keeps the named schemas that it first saw.
  const toJsonSchema = createJsonSchemaTransform({});
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Foyer API', version: '1' },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    },
    transform: (input) => {
      const { schema: checked, url } = toJsonSchema(input);
      const schema = complete(checked);
      const { access = 'anyone', tokens } = input.route.config ?? {};
      if (access === 'anyone') return { schema, url };
      const description = describeCallers(access, tokens);
      return { schema: { ...schema, description, security: [{ bearer: [] }] }, url };
    },
    transformObject: jsonSchemaTransformObject,
  });

  api.get(
    '/openapi.json',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'describeApi',
        summary: 'This description',
        produces: ['application/json'],
      },
    },
    () => api.swagger(),
  );
}
