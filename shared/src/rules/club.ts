/** A college and the majors that it offers. */
export interface College {
  name: string;
  majors: string[];
}

/** The texts of the landing page's About section. */
export interface About {
  mission: string;
  goal: string;
  vision: string;
  /** Follows 'Current Targeting:'. */
  targeting: string;
}

/** The club's own words in one language. Where one is empty, the main text is shown. */
export interface ClubTranslation {
  name: string;
  about: About;
  /** Colleges and majors, by their main names, which are what accounts store. */
  studies: { name: string; translation: string }[];
}

/** What a club can ask of a newcomer who logs in by code, besides a name. */
export const NEWCOMER_FIELDS = ['phoneNumber', 'college', 'major', 'studentNumber'] as const;

/** The club's public settings. */
export interface Club {
  name: string;
  /** The logo's URL, if the club has one. */
  logo?: string;
  /** The site's one strong colour, as `#rrggbb`. */
  accent: string;
  /** An IANA zone. Every date is typed and shown in it. */
  timeZone: string;
  /** The ISO 4217 code in which new events are priced. */
  currency: string;
  /** The ISO 3166 code of the club's country. */
  region: string;
  /** What a local phone number gains, without the `+`. */
  callingCode: string;
  /** The code of the language for people who ask for none that the site has. */
  language: string;
  /** How Arabic writes numbers: `latn` for 123, `arab` for ١٢٣. */
  digits: 'latn' | 'arab';
  about: About;
  colleges: College[];
  /** By language code. */
  translations?: Record<string, ClubTranslation>;
  /** The domains whose addresses may sign up. Empty means any. */
  allowedEmailDomains: string[];
  /** Present when people can sign in with their university account. */
  universitySignIn?: { name?: string };
  /** What a newcomer who logs in by code must give, besides a name. */
  newcomerFields: ('phoneNumber' | 'college' | 'major' | 'studentNumber')[];
}
