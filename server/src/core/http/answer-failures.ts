import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { writeOutagePage } from './outage-page';
import { TooManyRequests } from './rate-limit';
import { Refusal, type FieldErrors } from '../refusal';
import { outageMessageOf } from './unavailable';

const OUTAGE_RETRY_SECONDS = 5;

const PLAINER_MESSAGES: Record<string, string> = {
  FST_ERR_CTP_BODY_TOO_LARGE: 'The request body is larger than 1 MB.',
};

interface Failure {
  status: number;
  message: string;
  errors?: FieldErrors;
}

function describe(error: FastifyError): Failure {
  if (error instanceof Refusal) return error;

  const outage = outageMessageOf(error);
  if (outage) return { status: 503, message: outage };

  if (hasZodFastifySchemaValidationErrors(error)) {
    const errors: FieldErrors = {};
    for (const { instancePath, message = 'Invalid value' } of error.validation) {
      errors[instancePath.slice(1).replaceAll('/', '.') || 'body'] ??= message;
    }
    return { status: 400, message: Object.values(errors)[0] ?? error.message, errors };
  }

  const status = error.statusCode ?? 500;
  return status < 500
    ? { status, message: PLAINER_MESSAGES[error.code] ?? error.message }
    : { status: 500, message: 'Something went wrong on the server. Please try again.' };
}

const isForPage = ({ routeOptions }: FastifyRequest): boolean => routeOptions.url === '/*';

/** Gives every failure the API's one shape, and keeps the cause of a crash in the log. */
export function answerFailure(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { status, message, errors } = describe(error);
  if (status >= 500) request.log.error({ err: error }, 'A request failed');
  if (error instanceof TooManyRequests) void reply.header('retry-after', error.retryAfterSeconds);
  if (status === 503) void reply.header('retry-after', OUTAGE_RETRY_SECONDS);
  void reply.status(status).header('cache-control', 'no-store');

  if (status === 503 && isForPage(request))
    void reply
      .type('text/html; charset=utf-8')
      .send(writeOutagePage(message, OUTAGE_RETRY_SECONDS));
  else void reply.type('application/json').send({ success: false, message, errors });
}
