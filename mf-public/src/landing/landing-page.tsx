import { SitePage, useLocation } from '@foyer-club/shared';
import { useEffect, type ReactNode } from 'react';
import { EventsSection } from './events-section';
import { HeroSection } from './hero-section';

export default function LandingPage(): ReactNode {
  const { hash, key } = useLocation();
  // The browser looks for an address's anchor before this module has drawn it.
  useEffect(() => {
    if (hash) document.getElementById(hash.slice(1))?.scrollIntoView();
  }, [hash, key]);

  return (
    <SitePage flush>
      <HeroSection />
      <EventsSection />
    </SitePage>
  );
}
