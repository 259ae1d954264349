// Links to give to someone else.

export const onWeb = location.protocol.startsWith('http');

/**
 * Without the path on this computer, which would mean nothing to them.
 * @param {string} link
 * @param {string} [file] What to call the lab where it is not on the web.
 */
export function shareable(link, file = location.pathname.split('/').at(-1)) {
  return `${onWeb ? location.href.split(/[?#]/)[0] : file}#/${link}`;
}
