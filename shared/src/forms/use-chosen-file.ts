import { useField } from 'formik';

/** A field that holds one `File`, or `null`, with what its drop zone calls. */
export function useChosenFile(name: string): [File | null, (files: File[]) => void] {
  const [{ value: file }, , { setValue, setTouched }] = useField<File | null>(name);

  function choose([chosen]: File[]): void {
    void setTouched(true, false);
    void setValue(chosen ?? null);
  }

  return [file, choose];
}
