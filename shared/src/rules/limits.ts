const MEGABYTE = 1024 * 1024;

/** Lengths and sizes that forms and the server both check. */
export const LIMITS = {
  nameLength: 50,
  emailLength: 254,
  newPasswordMinLength: 8,
  logInPasswordMinLength: 6,
  passwordMaxLength: 200,
  phoneMinDigits: 10,
  phoneMaxDigits: 15,
  verificationCodeLength: 6,
  studyLength: 200,
  clubNameLength: 60,
  clubAboutLength: 600,
  clubTargetingLength: 100,
  clubListLength: 100,
  eventTitleLength: 200,
  eventDescriptionLength: 10_000,
  eventLocationLength: 300,
  eventCapacity: 1_000_000,
  eventPrice: 1_000_000,
  linkLength: 2000,
  blogTitleLength: 200,
  blogDescriptionLength: 2000,
  blogContentLength: 500_000,
  blogImages: 10,
  blogFileBytes: 50 * MEGABYTE,
  contactNameLength: 100,
  contactPhoneLength: 40,
  contactSubjectLength: 200,
  contactMessageLength: 5000,
  jsonBodyBytes: MEGABYTE,
  imageBytes: 20 * MEGABYTE,
  imagePixels: 120_000_000,
  pageSize: 100,
} as const;

/** How many items a page of each list holds. */
export const PAGE_SIZES = {
  tickets: 6,
  users: 6,
  adminEvents: 3,
  publicEvents: 6,
  publicBlogs: 3,
  latestBlogs: 6,
  panelBlogs: 9,
  contactMessages: 10,
} as const;
