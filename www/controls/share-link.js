// Links to give to someone else, and opening one that was given.

import { copyButton } from './copy-button.js';

/** False for a lab that is opened as a file. */
export const served = location.protocol.startsWith('http');
const isThisComputer = /^((.*\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

/** Whether someone else can open this copy of the lab by its address. */
export const onWeb = served && !isThisComputer;

/** What whoever shares a link must know. Empty on the web. */
export const linkCaveat = onWeb
  ? ''
  : `${served ? 'This lab runs on your own computer, so the link will not open on another' : 'This lab is a file, so the link will not open with a click'}. To use it, open any copy of the lab and paste the link onto the page.`;

/**
 * Without the path on this computer, which would mean nothing to them.
 * @param {string} link
 */
export function shareable(link) {
  const lab = served ? location.href.split(/[?#]/)[0] : location.pathname.split('/').at(-1);
  return `${lab}#/${link}`;
}

/**
 * @param {string} label
 * @param {() => string} link
 */
export const copyLinkButton = (label, link) =>
  copyButton(label, () => shareable(link()), linkCaveat);

/** A link to any copy of the lab opens in this one, when it is pasted outside a box. */
export function openPastedLinks() {
  addEventListener('paste', ({ target, clipboardData }) => {
    if (target instanceof Element && target.matches('textarea, input[type=text]')) return;
    const [, fragment] = /^\S*(#\/\S*)$/.exec(clipboardData?.getData('text').trim() ?? '') ?? [];
    if (fragment) location.hash = fragment;
  });
}
