import swagger from '@fastify/swagger';
import type { FastifySchema } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import type { App } from './app-type';

const BYTES = { type: 'string', format: 'binary' };

const FAILURE = {
  description: 'A refusal, with its cause',
  content: {
    'application/json': {
      schema: {
        type: 'object',
        required: ['success', 'message'],
        properties: {
          success: { type: 'boolean', enum: [false] },
          message: { type: 'string' },
          errors: { type: 'object', additionalProperties: { type: 'string' } },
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

/** Serves the OpenAPI description that the routes' schemas give. */
export async function describeApi(api: App): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Foyer API', version: '1' },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    },
    transform: (input) => {
      const { schema: checked, url } = jsonSchemaTransform(input);
      const schema = complete(checked);
      const access = input.route.config?.access ?? [];
      if (access === 'anyone') return { schema, url };
      const orToken = input.route.config?.tokens ? ', or a publishing token' : '';
      const description = `Roles: ${access.join(', ')}${orToken}.`;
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
