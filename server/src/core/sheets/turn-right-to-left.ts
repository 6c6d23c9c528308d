const VIEW = '<sheetView ';

function withTurnedView(xml: Uint8Array): Uint8Array {
  const at = Buffer.from(xml).indexOf(VIEW);
  if (at < 0) return xml;
  const end = at + VIEW.length;
  return Buffer.concat([xml.subarray(0, end), Buffer.from('rightToLeft="1" '), xml.subarray(end)]);
}

/**
 * Turns a workbook's sheets round as it streams by, which hucre's streaming writer cannot do. It must
 * come uncompressed: a part's end is found by a mark that compressed bytes can hold by chance.
 */
export async function* turnRightToLeft(
  workbook: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const { Unzip, Zip, ZipDeflate } = await import('fflate');
  const packed: Uint8Array[] = [];
  const turned = new Zip((error, chunk) => {
    if (error) throw error;
    packed.push(chunk);
  });
  const given = new Unzip((file) => {
    const part = new ZipDeflate(file.name, { level: 1 });
    turned.add(part);
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      part.push(withTurnedView(chunk), isLast);
    };
    file.start();
  });

  for await (const chunk of workbook) {
    given.push(chunk);
    yield* packed.splice(0);
  }
  given.push(new Uint8Array(), true);
  turned.end();
  yield* packed;
}
