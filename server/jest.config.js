// Jest on Node 20 can neither require an ES module nor run import(), so these are compiled too.
const NEED_COMPILING = [
  '@borewit/text-codec',
  '@fastify/cookie',
  '@tokenizer/inflate',
  'content-disposition',
  'cookie',
  'feed',
  'dom-serializer',
  'domelementtype',
  'domhandler',
  'domutils',
  'entities',
  'file-type',
  'htmlparser2',
  'hucre',
  'marked',
  'mime',
  'p-limit',
  'yocto-queue',
  'strtok3',
  'temporal-[^/]+',
  'token-types',
  'uint8array-extras',
];

// The run on PostgreSQL leaves out what never opens a database.
const WITHOUT_DATABASE = ['/src/blogs/content/', '/src/user-import/reading/', '/src/images/'];

export default {
  displayName: 'server',
  testEnvironment: 'node',
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testPathIgnorePatterns: process.env.TEST_DATABASE_URL ? WITHOUT_DATABASE : [],
  transform: { '\\.m?[jt]s$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  transformIgnorePatterns: [`/node_modules/(?!(.*/node_modules/)?(${NEED_COMPILING.join('|')})/)`],
};
