import swagger from '@fastify/swagger';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import type { App } from './app-type';

/** Serves the OpenAPI description that the routes' schemas give. */
export async function describeApi(api: App): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Foyer API', version: '1' },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    },
    transform: (input) => {
      const { schema, url } = jsonSchemaTransform(input);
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
      schema: { operationId: 'describeApi', summary: 'This description' },
    },
    () => api.swagger(),
  );
}
