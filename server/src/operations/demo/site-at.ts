import type { Site } from '../../core/site';

/** The site with its clock held at `instant`, for making what happened earlier. */
export const siteAt = (site: Site, instant: number): Site => ({ ...site, now: () => instant });
