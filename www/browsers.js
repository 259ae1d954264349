// The oldest browsers that run the lab, and what the others are told.

/** Each is the first with `popover`, the newest thing that the page needs. */
export const OLDEST = { chrome: 114, firefox: 125, safari: 17 };

export const isNewEnough = () => 'popover' in HTMLElement.prototype;

/** @param {string} cause */
export function sayCannotStart(cause) {
  const { chrome, firefox, safari } = OLDEST;
  const message = document.createElement('p');
  message.className = 'card alert cannot-start';
  message.setAttribute('role', 'alert');
  message.textContent = `Posterior Lab could not start. It needs Chrome or Edge ${chrome}, Firefox ${firefox}, Safari ${safari} (iOS ${safari} on an iPhone or iPad) or later, with WebAssembly switched on. (${cause})`;
  document.getElementById('app')?.appendChild(message);
}
