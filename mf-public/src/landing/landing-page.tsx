import { Slot, useLocation } from '@foyer-club/shared';
import { SiteNav, useHydrated } from '@foyer-club/shared/internal';
import { useDeferredValue, useEffect, useState, type ReactNode } from 'react';
import { ContactSection } from '../contact/contact-section';
import { PublicPage } from '../frame/public-page';
import { SectionButtons } from '../frame/section-buttons';
import { AboutSection } from './about-section';
import { BlogsSection } from './blogs-section';
import { EventsSection } from './events-section';
import { HeroSection } from './hero-section';

/** The steps of the browser's history at which this page has been shown. */
const visits = new Set<string>();

function Bands(): ReactNode {
  return (
    <>
      <AboutSection />
      <EventsSection />
      {/* The bands are tinted by their place among siblings, which the slot must not shift. */}
      <div>
        <div>
          <Slot name="landing-sections" props={{}} />
        </div>
        <BlogsSection />
      </div>
      <ContactSection />
    </>
  );
}

// One element each, so that React passes over them when the page itself is drawn again.
const NAV = <SiteNav sections={<SectionButtons />} />;
const HERO = <HeroSection />;
const BANDS = <Bands />;

export default function LandingPage(): ReactNode {
  const { hash, key } = useLocation();
  const [drawnVisit] = useState(useHydrated() ? undefined : key + hash);
  // The hero fills a phone's screen, so it is painted first, unless the address or Back leads past it.
  const hasBands = useDeferredValue(
    true,
    drawnVisit !== undefined || hash !== '' || visits.has(key),
  );
  // The browser looks for an address's anchor before this module has drawn it. Back has its own place.
  useEffect(() => {
    const isPlaced = visits.has(key + hash) || key + hash === drawnVisit;
    if (hash && !isPlaced) document.getElementById(hash.slice(1))?.scrollIntoView();
    visits.add(key + hash);
  }, [hash, key, drawnVisit]);

  return (
    <PublicPage flush nav={NAV}>
      {HERO}
      {hasBands && BANDS}
    </PublicPage>
  );
}
