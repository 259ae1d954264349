// Whole reports through `lab.run`, against NumPy and ArviZ in the same run.

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { load } from '../node/index.js';
import { ensurePeers } from '../scripts/setup/python.js';
import { root } from '../scripts/setup/shell.js';
import { mark, median, rounded, table, time } from './measure.js';

const ROUNDS = 5;

/** @type {{ work: string, link: (call: number) => string, peers: [string, string, number?, number?][] }[]} */
const ROWS = [
  {
    work: 'New seed, normal, 4,000 × 99',
    link: (call) => `ranks?width=0.8&seed=${call}`,
    peers: [
      ['normal draws', 'NumPy, every draw made', 4, 10],
      ['normal binomial', 'NumPy, one binomial per simulation'],
    ],
  },
  {
    work: 'New seed, beta-binomial, 4,000 × 99',
    link: (call) => `ranks?model=beta-binomial&width=0.8&seed=${call}`,
    peers: [
      ['beta draws', 'NumPy, every draw made', 4, 10],
      ['beta binomial', 'NumPy, one binomial per simulation'],
    ],
  },
  {
    work: 'Slider move, 100,000 × 99',
    link: (call) => `ranks?sims=100000&width=${0.7 + (call % 997) / 5000}`,
    peers: [
      ['slider binomial', 'NumPy, one binomial per simulation', 4, 10],
      ['slider draws', 'NumPy, every kept draw compared'],
    ],
  },
  {
    work: 'Simultaneous band, uncached, 4,000 ranks, 100 points',
    link: (call) => `ranks?width=0.8&alpha=${0.05 + call * 1e-9}`,
    peers: [['band', 'ArviZ, `optimized`', 100, 200]],
  },
  {
    work: 'R-hat and ESS, 4 × 10,000 independent draws',
    link: (call) => `known-answer?model=normal&sampler=exact&draws=10000&seed=${call}`,
    peers: [['diagnostics', 'ArviZ, R-hat, bulk and tail ESS', 4]],
  },
  {
    work: 'The same, with Metropolis run as well',
    link: (call) => `known-answer?draws=10000&seed=${call}`,
    peers: [
      ['correlated all', 'ArviZ, R-hat and the same nine ESS', 4],
      ['correlated diagnostics', 'ArviZ, R-hat, bulk and tail ESS'],
    ],
  },
];

export async function benchCore() {
  const python = spawn(ensurePeers(), ['bench/peers.py'], {
    cwd: root,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = createInterface(python.stdout)[Symbol.asyncIterator]();
  console.log(`Peers: ${(await lines.next()).value}\n`);
  const lab = await load();
  const rows = [];
  for (const { work, link, peers } of ROWS) {
    /** @type {number[][]} */
    const [ours, ...theirs] = [[], ...peers.map(() => [])];
    // The two sides take turns, so that a busy moment slows both.
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(time((call) => lab.run(link(call))));
      for (const [index, [name]] of peers.entries()) {
        python.stdin.write(`${name}\n`);
        theirs[index].push(Number((await lines.next()).value));
      }
    }
    for (const [index, [, peer, target, aim]] of peers.entries()) {
      const ratio = median(theirs[index]) / median(ours);
      const lead = index === 0 ? [work, rounded(median(ours))] : ['', ''];
      const verdict = target ? `${target}×, ${mark(ratio >= target)}` : '';
      const reached = aim ? `${aim}×, ${ratio >= aim ? 'met' : 'MISSED'}` : '';
      rows.push([
        ...lead,
        peer,
        rounded(median(theirs[index])),
        `${rounded(ratio)}×`,
        verdict,
        reached,
      ]);
    }
  }
  python.stdin.end();
  table(['Work', 'Ours (ms)', 'Peer', 'Peer (ms)', 'Ratio', 'Target', 'Aim'], rows);
}
