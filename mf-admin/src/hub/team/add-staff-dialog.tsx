import { Dialog, toast } from '@foyer-club/shared';
import {
  emailRule,
  Form,
  SelectField,
  SubmitButton,
  TextField,
  yup,
} from '@foyer-club/shared/forms';
import { ACCOUNT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useHubEvent } from '../hub-event';
import { describeDuty, DutyOptions } from './duty-options';
import { useAdminAddStaffMutation, type Duty } from './team-api';

interface NewStaff {
  email: string;
  role: Duty;
}

const BLANK: NewStaff = { email: '', role: 'door' };

export function AddStaffDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { id } = useHubEvent();
  const [addStaff] = useAdminAddStaffMutation();
  const schema = yup.object({ email: emailRule({ required: ACCOUNT_MESSAGES.emailRequired() }) });

  async function add(person: NewStaff): Promise<void> {
    toast.success((await addStaff({ id, ...person }).unwrap()).message);
    onClose();
  }

  return (
    <Dialog title={t('Add to the Team')} onClose={onClose}>
      <Form initialValues={BLANK} schema={schema} onSubmit={add}>
        {({ values }) => (
          <>
            <TextField
              name="email"
              type="email"
              autoComplete="off"
              label={t('Email')}
              hint={t('They are told by email, and get an account if they have none.')}
            />
            <SelectField name="role" label={t('Role')} hint={describeDuty(values.role)}>
              <DutyOptions />
            </SelectField>
            <SubmitButton>{t('Add')}</SubmitButton>
          </>
        )}
      </Form>
    </Dialog>
  );
}
