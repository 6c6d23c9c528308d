import { minVersion, satisfies } from 'semver';
import { packages } from '../../package-lock.json';

// CI's own Node is newer than the oldest, so its install would not warn of these.
test('every locked package runs on the oldest Node that Foyer supports', () => {
  const oldest = minVersion(packages[''].engines.node);
  const tooNew = Object.entries(packages).filter(
    ([, { engines }]) => !satisfies(oldest, engines?.node ?? '*'),
  );
  expect(tooNew.map(([path, { engines }]) => `${path} needs ${engines.node}`)).toEqual([]);
});
