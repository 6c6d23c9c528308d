import { useCallback, useState, type ReactNode } from 'react';

interface FilePreviewProps {
  file: File;
  alt: string;
  className?: string;
}

/** A chosen picture. It draws nothing if the browser cannot read the file as one. */
export function FilePreview({ file, alt, className }: FilePreviewProps): ReactNode {
  const [unreadable, setUnreadable] = useState<File>();
  const showFile = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(file);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  if (unreadable === file) return null;
  return <img ref={showFile} alt={alt} className={className} onError={() => setUnreadable(file)} />;
}
