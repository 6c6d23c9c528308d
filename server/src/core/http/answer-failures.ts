import {
  ENGLISH,
  LANGUAGE_HEADER,
  pauseBeforeRetry,
  type Language,
  type Review,
} from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { SECOND } from '../durations';
import { NeedsReview } from '../edits/review';
import { askedLanguage } from '../languages/asked-language';
import { loadLanguage, matchLanguage } from '../languages/catalogs';
import { speaking } from '../languages/speaking';
import { reason, refuse } from '../refusals/catalog';
import { say } from '../refusals/wording';
import { Busy } from './busy';
import { writeOutagePage } from './outage-page';
import { TooManyRequests } from './rate-limit';
import { Refusal, type FieldReasons } from '../refusal';
import { outageOf } from './unavailable';

const OUTAGE_RETRY_SECONDS = 5;

interface Failure {
  success: false;
  message: string;
  code: string;
  errors?: Record<string, string>;
  review?: Review;
}

function asRefusal(error: FastifyError): Refusal {
  if (error instanceof Refusal) return error;

  const outage = outageOf(error);
  if (outage) return new Refusal(outage);

  if (hasZodFastifySchemaValidationErrors(error)) {
    const fields: FieldReasons = {};
    for (const { instancePath, message: detail = t('Invalid value') } of error.validation) {
      const field = instancePath.slice(1).replaceAll('/', '.') || 'body';
      fields[field] ??= reason('invalid', { detail });
    }
    const [first = reason('invalid', { detail: error.message })] = Object.values(fields);
    return new Refusal(first, fields);
  }

  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') return refuse('body_too_large');
  const { statusCode = 500, message: detail } = error;
  if (statusCode >= 500) return refuse('server_error');
  return new Refusal(reason('malformed_request', { detail }), undefined, statusCode);
}

function toBody(refusal: Refusal): Failure {
  const { reason, fields } = refusal;
  const review = refusal instanceof NeedsReview ? refusal.review : undefined;
  const errors =
    fields && Object.fromEntries(Object.entries(fields).map(([field, why]) => [field, say(why)]));
  return { success: false, message: say(reason), code: reason.code, errors, review };
}

/** A request that no route of the API takes has had no hook to read its language. */
function languageOfCaller({ language, headers }: FastifyRequest): Language {
  const code = matchLanguage(headers[LANGUAGE_HEADER]?.toString()) ?? ENGLISH.code;
  return language ?? loadLanguage(code, 'latn');
}

const isForPage = ({ routeOptions }: FastifyRequest): boolean => routeOptions.url === '/*';

/** Gives every failure the API's one shape, and keeps the cause of a crash in the log. */
export function answerFailure(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  // A failure can come from outside the request's context, such as the stream of its body.
  const language = languageOfCaller(request);
  const refusal = speaking(language, () => asRefusal(error));
  const { status } = refusal;
  const body = speaking(language, () => toBody(refusal));
  const isBusy = error instanceof Busy;
  const retrySeconds = isBusy ? error.retryAfterSeconds : OUTAGE_RETRY_SECONDS;
  // The log says it once a minute.
  if (isBusy) request.log.warn('The server is crowded, and asks some callers to come back');
  else if (status >= 500) request.log.error({ err: error }, 'A request failed');
  if (error instanceof TooManyRequests) void reply.header('retry-after', error.retryAfterSeconds);
  if (status === 503) void reply.header('retry-after', retrySeconds);
  void reply.status(status).header('cache-control', 'no-store');

  if (status === 503 && isForPage(request)) {
    // The club's own language and digits are in the database, which may be what is out.
    const language = loadLanguage(askedLanguage(request) ?? ENGLISH.code, 'latn');
    const seconds = Math.round(pauseBeforeRetry(retrySeconds) / SECOND);
    const page = speaking(language, () => writeOutagePage(say(refusal.reason), seconds));
    void reply.type('text/html; charset=utf-8').send(page);
  } else void reply.type('application/json').send(body);
}
