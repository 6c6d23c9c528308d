import type { FastifyRequest } from 'fastify';
import { networkOf } from '../../core/http/rate-limit';
import { newToken } from '../../core/secrets';
import { IN_APP_COOKIE, SIGN_UP_COOKIE } from './cookies';

/** Who is signing up or in, as far as a request shows. */
export interface Browser {
  /** Ties it to the sign-ups that it began. */
  token: string;
  network: string;
  inApp: boolean;
}

export const browserOf = (request: FastifyRequest): Browser => ({
  token: request.cookies[SIGN_UP_COOKIE] || newToken(),
  network: networkOf(request),
  inApp: request.cookies[IN_APP_COOKIE] === '1',
});
