// The link that a teacher gives to a class: its code and its work.

import { unknownWork } from './content.js';

const FORMAT = '1';

/** @param {{ class: string, work: string[] }} set */
export const classQuery = ({ class: code, work }) =>
  `v=${FORMAT}&class=${encodeURIComponent(code)}&work=${work.join(',')}`;

/** @param {string} link */
export function readClassLink(link) {
  const query = new URLSearchParams(link.split('?').slice(1).join('?'));
  const work = (query.get('work') ?? '').split(',').filter(Boolean);
  const unknown = unknownWork(work);
  const problem =
    (query.get('v') ?? FORMAT) !== FORMAT
      ? 'This class link is from a newer Posterior Lab. Open it there.'
      : unknown.length > 0
        ? `This class link names work that this copy of the lab does not have: ${unknown.join(', ')}.`
        : '';
  return { class: (query.get('class') ?? '').trim(), work, problem };
}
