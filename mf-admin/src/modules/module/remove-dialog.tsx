import { Button, Dialog, Notice, toast, useNavigate, type ModuleStatus } from '@foyer-club/shared';
import { CheckboxField, Form, SubmitButton, TextField, yup } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import cardStyles from '../../panel/form-card.module.css';
import { declaresData, MODULES_PATH, sayStored, titleOf } from '../module-facts';
import { useAdminRemoveModuleMutation } from '../modules-api';
import { quote } from '../stores/collection';
import { reloadOnLeaving } from '../use-modules';
import styles from './module-page.module.css';

interface RemoveDialogProps {
  module: ModuleStatus;
  /** The module itself stays, or has gone already. */
  onlyData: boolean;
  onClose: () => void;
}

/** Data is kept unless the admin asks otherwise, and types the module's name. */
export function RemoveDialog({ module, onlyData, onClose }: RemoveDialogProps): ReactNode {
  const { name, builtinVersion, enabled } = module;
  const navigate = useNavigate();
  const [removeModule] = useAdminRemoveModuleMutation();
  const title = titleOf(module);
  const question = onlyData
    ? t('Delete the data of {title}?', { title })
    : t('Remove {title}?', { title });

  if (builtinVersion && enabled) {
    return (
      <Dialog title={question} onClose={onClose}>
        <p>{t('Switch it off first, so that nobody adds to it meanwhile.')}</p>
      </Dialog>
    );
  }

  const askForName = t('Type {name} to confirm', { name: quote(name) });
  const schema = yup.object({
    typed: yup.string().test('name', askForName, (typed = '', { parent }) => {
      const { deletes } = parent as { deletes: boolean };
      return !deletes || typed.trim().toLowerCase() === name;
    }),
  });

  async function remove({ deletes }: { deletes: boolean }): Promise<void> {
    const { message } = await removeModule({ name, data: deletes ? 'delete' : 'keep' }).unwrap();
    toast.success(message);
    reloadOnLeaving();
    onClose();
    if (!builtinVersion) void navigate(MODULES_PATH, { replace: true });
  }

  return (
    <Dialog title={question} onClose={onClose}>
      {!onlyData && (
        <p>
          {t(
            'Its pages, versions and publishing tokens go, and only publishing it again brings it back. To hide it for a while, switch it off instead.',
          )}
        </p>
      )}
      <Form initialValues={{ deletes: onlyData, typed: '' }} schema={schema} onSubmit={remove}>
        {({ values: { deletes } }) => (
          <>
            {!onlyData && declaresData(module) && (
              <CheckboxField
                name="deletes"
                label={t('Also delete its data: {stored}', { stored: sayStored(module) })}
                hint={t('Otherwise it is kept, and you can see or delete it later.')}
              />
            )}
            {deletes && (
              <>
                <Notice tone="warning" className={styles.warning}>
                  {t('Its settings and all that it stores will be deleted for good: {stored}.', {
                    stored: sayStored(module),
                  })}
                </Notice>
                <TextField
                  name="typed"
                  label={askForName}
                  autoComplete="off"
                  autoCapitalize="none"
                  spellCheck={false}
                />
              </>
            )}
            <div className={cardStyles.buttons}>
              <Button variant="secondary" onClick={onClose}>
                {t('Cancel')}
              </Button>
              <SubmitButton variant="danger">
                {onlyData ? t('Yes, Delete') : t('Yes, Remove')}
              </SubmitButton>
            </div>
          </>
        )}
      </Form>
    </Dialog>
  );
}
