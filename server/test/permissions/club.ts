import { multipart } from '../caller';
import { samplePicture } from '../sample-events';
import { EVERYBODY, type Rules } from './rule';

export const CLUB_RULES: Rules = {
  'GET /club': { allowed: EVERYBODY },
  'PUT /club': { allowed: ['admin'] },
  'GET /club/choices': { allowed: ['admin'] },
  'PUT /club/logo': {
    allowed: ['admin'],
    prepare: async () => ({
      body: multipart({ logo: new File([await samplePicture().png().toBuffer()], 'logo.png') }),
    }),
  },
  'DELETE /club/logo': { allowed: ['admin'] },
  'GET /club/setup': { allowed: ['admin'] },
  'POST /club/setup/dismiss': { allowed: ['admin'] },
  'POST /club/testMail': { allowed: ['admin'] },
};
