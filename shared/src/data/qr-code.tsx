import { useEffect, useState, type ReactNode } from 'react';
import { useWords } from '../platform/words';

interface QrCodeProps {
  /** A path on this site, or a full address. */
  to: string;
  className?: string;
}

const QUIET_MODULES = 4;

async function trace(address: string): Promise<{ size: number; path: string }> {
  const { size, data } = (await import('qrcode')).create(address).modules;
  const squares = Array.from(data, (isDark, at) =>
    isDark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : '',
  );
  return { size, path: squares.join('') };
}

/** A link as a QR code, for a projector. It is a square as wide as its place, on white. */
export function QrCode({ to, className }: QrCodeProps): ReactNode {
  const { t } = useWords();
  const { href: address } = new URL(to, location.origin);
  const [code, setCode] = useState<{ address: string; size?: number; path?: string }>();
  useEffect(() => {
    trace(address).then(
      (traced) => setCode({ address, ...traced }),
      () => setCode({ address }),
    );
  }, [address]);

  const current = code?.address === address ? code : undefined;
  // The encoder did not arrive, and the address can still be typed.
  if (current && !current.path) return <code dir="ltr">{address}</code>;

  const side = (current?.size ?? 0) + 2 * QUIET_MODULES;
  return (
    <svg
      role="img"
      aria-label={t('QR code of {address}', { address })}
      viewBox={`0 0 ${side} ${side}`}
      shapeRendering="crispEdges"
      className={className}
    >
      <rect width={side} height={side} fill="#fff" />
      <path
        d={current?.path}
        fill="#000"
        transform={`translate(${QUIET_MODULES} ${QUIET_MODULES})`}
      />
    </svg>
  );
}
