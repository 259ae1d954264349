// A file that the page reads on a worker's behalf. In a lab opened from file://, Safari lets no
// worker read one itself.

/** @typedef {{ size: number, port: MessagePort }} Loan */
/**
 * As much of a Blob as the readers use.
 * @typedef {object} Readable
 * @property {number} size
 * @property {() => ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @property {(from: number) => { arrayBuffer: () => Promise<ArrayBuffer> }} slice
 */

const CHUNK_BYTES = 2 ** 20;

/**
 * The loan ends with the worker that its port is given to.
 * @param {Blob} blob
 * @returns {Loan}
 */
export function lend(blob) {
  const { port1: lender, port2: port } = new MessageChannel();
  lender.onmessage = ({ data: [from, to] }) =>
    blob
      .slice(from, to)
      .arrayBuffer()
      .then(
        (bytes) => lender.postMessage(bytes, [bytes]),
        () => lender.postMessage(null),
      );
  return { size: blob.size, port };
}

/**
 * It serves one read at a time.
 * @param {Loan} loan
 * @returns {Readable}
 */
export function borrow({ size, port }) {
  /** @type {(from: number, to: number) => Promise<ArrayBuffer>} */
  const read = (from, to) =>
    new Promise((resolve, reject) => {
      port.onmessage = ({ data }) => (data ? resolve(data) : reject(new Error('a file has moved')));
      port.postMessage([from, to]);
    });
  function stream() {
    let from = 0;
    return new ReadableStream({
      async pull(controller) {
        if (from >= size) return controller.close();
        controller.enqueue(new Uint8Array(await read(from, (from += CHUNK_BYTES))));
      },
    });
  }
  return { size, stream, slice: (from) => ({ arrayBuffer: () => read(from, size) }) };
}
