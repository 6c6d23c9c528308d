import { availableParallelism, cpus, totalmem, type } from 'node:os';
import type { Reporter, TestCase, TestError, TestResult } from '@playwright/test/reporter';
import { TARGETS } from '../targets';
import { markdownTable, type Result } from './report';

const describeMachine = (): string =>
  `${availableParallelism()} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()}, Node ${process.version}`;

/** Progress goes to standard error, and the table to standard output. */
export default class TableReporter implements Reporter {
  private readonly results = new Map<string, Result>();

  onTestBegin({ title }: TestCase): void {
    console.error(`Measuring ${title}…`);
  }

  onStdOut(chunk: string | Buffer): void {
    process.stderr.write(chunk);
  }

  onStdErr(chunk: string | Buffer): void {
    process.stderr.write(chunk);
  }

  onError({ stack, message }: TestError): void {
    console.error(stack ?? message);
  }

  onTestEnd(_test: TestCase, { annotations, errors }: TestResult): void {
    errors.forEach((error) => this.onError(error));
    if (errors.length > 0) return;
    for (const { type, description } of annotations) {
      if (type in TARGETS) this.results.set(type, JSON.parse(description!));
    }
  }

  onEnd(): void {
    const measured = Object.entries(TARGETS).flatMap(([row, target]) => {
      const result = this.results.get(row);
      return result ? [{ ...target, ...result }] : [];
    });
    const table = markdownTable([
      ['Work', 'Baseline', 'Target', 'Measured', 'From', 'Met'],
      ...measured.map((row) => [
        ...[row.work, row.baseline, row.target, row.measured, row.figures],
        row.met ? 'yes' : '**no**',
      ]),
    ]);
    const details = measured.flatMap(({ details }) => details ?? []);
    console.log(['', table, ...details, describeMachine()].join('\n\n'));
  }
}
