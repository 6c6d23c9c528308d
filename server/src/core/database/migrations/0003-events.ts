import { sql, type Kysely } from 'kysely';

async function createEvents({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('events')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('title', 'text', (column) => column.notNull())
    .addColumn('description', 'text', (column) => column.notNull())
    .addColumn('eventType', 'text', (column) => column.notNull())
    .addColumn('location', 'text', (column) => column.notNull())
    .addColumn('meetingLink', 'text', (column) => column.notNull())
    .addColumn('coverImage', 'text', (column) => column.notNull())
    .addColumn('startsAt', 'bigint', (column) => column.notNull())
    .addColumn('endsAt', 'bigint', (column) => column.notNull())
    .addColumn('opensAt', 'bigint')
    .addColumn('closesAt', 'bigint')
    .addColumn('priceMinor', 'bigint', (column) => column.notNull())
    .addColumn('currency', 'text', (column) => column.notNull())
    .addColumn('capacity', 'integer', (column) => column.notNull())
    .addColumn('issued', 'integer', (column) => column.notNull())
    .addColumn('heldBack', 'integer', (column) => column.notNull())
    .addColumn('createdAt', 'bigint', (column) => column.notNull())
    .addColumn('updatedAt', 'bigint', (column) => column.notNull())
    .addColumn('deletedAt', 'bigint')
    .addCheckConstraint(
      'events_never_oversold',
      sql`issued >= 0 and "heldBack" >= 0 and issued + "heldBack" <= capacity`,
    )
    .execute();
  await schema.createIndex('events_by_start').on('events').column('startsAt').execute();
  await schema.createIndex('events_by_end').on('events').column('endsAt').execute();
}

async function createTickets({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('tickets')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('eventId', 'text', (column) => column.notNull().references('events.id'))
    .addColumn('userId', 'text', (column) => column.references('users.id').onDelete('set null'))
    .addColumn('holderName', 'text', (column) => column.notNull())
    .addColumn('code', 'text', (column) => column.notNull().unique())
    .addColumn('qrCode', 'text', (column) => column.notNull().unique())
    .addColumn('priceMinor', 'bigint', (column) => column.notNull())
    .addColumn('currency', 'text', (column) => column.notNull())
    .addColumn('checkInId', 'text')
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('createdAt', 'bigint', (column) => column.notNull())
    .addColumn('voidedAt', 'bigint')
    .execute();
  await schema
    .createIndex('tickets_one_per_person')
    .unique()
    .on('tickets')
    .columns(['userId', 'eventId'])
    .where(sql.ref('voidedAt'), 'is', null)
    .execute();
  // The last two columns let a door's poll count arrivals from the index alone.
  await schema
    .createIndex('tickets_by_event')
    .on('tickets')
    .columns(['eventId', 'revision', 'voidedAt', 'checkInId'])
    .execute();
  await schema.createIndex('tickets_by_user').on('tickets').column('userId').execute();
}

async function createCheckIns({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('checkIns')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('scanId', 'text', (column) => column.notNull())
    .addColumn('decidedBy', 'text', (column) => column.notNull())
    .addColumn('eventId', 'text')
    .addColumn('ticketId', 'text', (column) => column.references('tickets.id'))
    .addColumn('scannerId', 'text', (column) => column.references('users.id').onDelete('set null'))
    .addColumn('verdict', 'text', (column) => column.notNull())
    .addColumn('answer', 'text', (column) => column.notNull())
    .addColumn('admissionId', 'text')
    .addColumn('claimedAt', 'bigint', (column) => column.notNull())
    .addColumn('scannedAt', 'bigint', (column) => column.notNull())
    .addColumn('receivedAt', 'bigint', (column) => column.notNull())
    .addUniqueConstraint('check_ins_once_each', ['scanId', 'decidedBy'])
    .execute();
  await schema.createIndex('check_ins_by_event').on('checkIns').column('eventId').execute();
  await schema.createIndex('check_ins_by_ticket').on('checkIns').column('ticketId').execute();
  await schema.createIndex('check_ins_by_scanner').on('checkIns').column('scannerId').execute();
}

async function createUndos({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('undos')
    .addColumn('scanId', 'text', (column) => column.primaryKey())
    .addColumn('undoId', 'text')
    .addColumn('scannerId', 'text', (column) => column.references('users.id').onDelete('set null'))
    .addColumn('receivedAt', 'bigint', (column) => column.notNull())
    .execute();
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createEvents(db);
  await createTickets(db);
  await createCheckIns(db);
  await createUndos(db);
}
