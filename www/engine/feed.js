// Streams files into the core, for the page and the command line alike.

/** @import { Core } from '#core' */
/** @import { Readable } from './lent-blob.js' */

/**
 * @param {InstanceType<Core['Checker']>} checker
 * @param {{ name: string, blob: Readable }[]} files
 * @param {(share: number) => void} progress
 */
export async function feed(checker, files, progress) {
  const sizes = await Promise.all(files.map(unpackedSize));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  let done = 0;
  // All are begun once first, so that a refusal does not wait for the files before it.
  files.forEach(({ name }, index) => checker.begin(name, sizes[index]));
  for (const [index, { name, blob }] of files.entries()) {
    const isText = checker.begin(name, sizes[index]);
    const reader = (
      isGzip(name) ? blob.stream().pipeThrough(new DecompressionStream('gzip')) : blob.stream()
    ).getReader();
    const next = () =>
      reader.read().catch((cause) => {
        throw Object.assign(
          new Error(`“${name}” could not be read: it is damaged, or has moved.`, { cause }),
          { name: 'InputError' },
        );
      });
    let decoder;
    for (let { value } = await next(); value; { value } = await next()) {
      decoder ??= new TextDecoder(
        { '255,254': 'utf-16le', '254,255': 'utf-16be' }[value.subarray(0, 2).join()],
      );
      if (isText) checker.pushText(decoder.decode(value, { stream: true }));
      else checker.pushBytes(value);
      progress(Math.min(1, (done += value.length) / total));
    }
    checker.end();
  }
}

/** @param {string} name */
const isGzip = (name) => /\.gz$/i.test(name);

/**
 * A gzip file ends with its unpacked size. Where that is wrong, the core's own count stops it.
 * @param {{ name: string, blob: Readable }} file
 */
async function unpackedSize({ name, blob }) {
  if (!isGzip(name) || blob.size < 4) return blob.size;
  return Math.max(
    blob.size,
    new DataView(await blob.slice(blob.size - 4).arrayBuffer()).getUint32(0, true),
  );
}
