import { Refusal } from '../refusal';
import { addCatalog, type Catalog, type Reason, type Say } from './wording';

type ParamsOf<Wording> = Wording extends () => string
  ? []
  : Wording extends (params: infer Params extends object, say: Say) => string
    ? [params: Params]
    : [];

type ByCode<Codes extends Catalog, Result> = <Code extends keyof Codes & string>(
  code: Code,
  ...params: ParamsOf<Codes[Code][1]>
) => Result;

/** Adds a floor's codes. The functions that it gives take only those, each with its parameters. */
export function defineRefusals<const Codes extends Catalog>(
  catalog: Codes,
): { reason: ByCode<Codes, Reason>; refuse: ByCode<Codes, Refusal> } {
  addCatalog(catalog);
  const reason = (code: string, ...[params]: object[]): Reason => ({ code, params });
  return { reason, refuse: (code, ...params) => new Refusal(reason(code, ...params)) };
}
