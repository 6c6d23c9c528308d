import { useLocation } from '@foyer-club/shared';
import { Slot } from '@foyer-club/shared/internal';
import { useDeferredValue, useEffect, type ReactNode } from 'react';
import { ContactSection } from '../contact/contact-section';
import { PublicPage } from '../frame/public-page';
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

export default function LandingPage(): ReactNode {
  const { hash, key } = useLocation();
  // The hero fills a phone's screen, so it is painted first, unless the address or Back leads past it.
  const hasBands = useDeferredValue(true, hash !== '' || visits.has(key));
  // The browser looks for an address's anchor before this module has drawn it. Back has its own place.
  useEffect(() => {
    if (hash && !visits.has(key + hash)) document.getElementById(hash.slice(1))?.scrollIntoView();
    visits.add(key + hash);
  }, [hash, key]);

  return (
    <PublicPage flush>
      <HeroSection />
      {hasBands && <Bands />}
    </PublicPage>
  );
}
