import { useSyncExternalStore, type ReactNode } from 'react';
import { readToasts, TOAST_MILLISECONDS, watchToasts } from '../platform/toast';
import { isRightToLeft } from '../rules/language';
import { t } from '../rules/translate';

const NONE_YET: ReturnType<typeof readToasts> = {};

/** Where toasts appear. */
export function Toaster(): ReactNode {
  const { library, plain } = useSyncExternalStore(watchToasts, readToasts, () => NONE_YET);
  const rtl = isRightToLeft();
  const position = rtl ? 'top-left' : 'top-right';

  if (library)
    return (
      <library.ToastContainer
        position={position}
        rtl={rtl}
        autoClose={TOAST_MILLISECONDS}
        aria-label={t('Notifications Alt+T')}
      />
    );
  return (
    plain && (
      <div className={`Toastify__toast-container Toastify__toast-container--${position}`}>
        <div role="alert" className="Toastify__toast Toastify__toast-theme--light">
          {plain.message}
        </div>
      </div>
    )
  );
}
