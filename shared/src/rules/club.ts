/** A college and the majors that it offers. */
export interface College {
  name: string;
  majors: string[];
}

/** The club's public settings. */
export interface Club {
  name: string;
  /** An IANA zone. Every date is typed and shown in it. */
  timeZone: string;
  /** The ISO 4217 code in which new events are priced. */
  currency: string;
  /** What a local phone number gains, without the `+`. */
  callingCode: string;
  colleges: College[];
}
