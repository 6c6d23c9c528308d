import { Card, toast, useClub, type ModuleStatus } from '@foyer-club/shared';
import { Form, SubmitButton, yup, type FormikHelpers } from '@foyer-club/shared/forms';
import type { Settings } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { checkedBy } from '../../panel/checked-by';
import cardStyles from '../../panel/form-card.module.css';
import { useAdminSaveSettingsMutation } from '../modules-api';
import { changesOf, findDraftProblem, toDrafts, type Drafts } from './setting-drafts';
import { SettingField } from './setting-field';

/** A form drawn from the settings that a module declares. */
export function SettingsForm({ module }: { module: ModuleStatus }): ReactNode {
  const declared: Settings = module.schema.settings ?? {};
  const { timeZone } = useClub();
  const [saveSettings] = useAdminSaveSettingsMutation();
  const [opened, setOpened] = useState(() => toDrafts(declared, module.settings, timeZone));
  const settings = Object.entries(declared);
  const schema = yup.object(
    Object.fromEntries(
      settings
        .filter(([, { type }]) => type !== 'boolean')
        .map(([name, setting]) => [
          name,
          checkedBy((typed) => findDraftProblem(setting, typed, timeZone)),
        ]),
    ),
  );

  async function save(typed: Drafts, { resetForm }: FormikHelpers<Drafts>): Promise<void> {
    const values = changesOf(declared, opened, typed, timeZone);
    const reply = await saveSettings({ name: module.name, values }).unwrap();
    const saved = toDrafts(declared, reply.settings, timeZone);
    setOpened(saved);
    resetForm({ values: saved });
    toast.success(t('The settings are saved.'));
  }

  return (
    <Card>
      <Form aria-label={t('Settings')} initialValues={opened} schema={schema} onSubmit={save}>
        {({ dirty }) => (
          <>
            {settings.map(([name, setting]) => (
              <SettingField key={name} name={name} setting={setting} />
            ))}
            <SubmitButton variant={dirty ? 'primary' : 'secondary'} className={cardStyles.submit}>
              {t('Save Changes')}
            </SubmitButton>
          </>
        )}
      </Form>
    </Card>
  );
}
