#!/usr/bin/env node
// The `posterior-lab` command.

import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { asText } from './check.js';
import { load } from './index.js';
import { fileAt, printable } from './terminal.js';

const DEFAULT_PORT = '8417';

const USAGE = `Usage:
  posterior-lab [--port N]    serve the lab on this machine (port ${DEFAULT_PORT}; 0 picks a free one)
  posterior-lab list          print every experiment's settings and presets, as JSON
  posterior-lab run LINK...   print one JSON report a line, e.g. run 'ranks?width=0.6'
  posterior-lab check FILE... [--max-rank L] [--json]
                              diagnose your ranks, fits or draws; - is standard input. Also:
                              --kind ranks|pit|bars|fits|draws  --chains N  --alpha A  --without NAME
                              --exact 'beta(3,9)' --variable NAME   --pair A --pair B
                              --layout draws-first|sims-first
  posterior-lab key --class CODE NAME...
                              print each student's answer key, one JSON object a line
  posterior-lab marks FILE... [--json]
                              mark hand-in files; with --json, one object a student on each line

Exit status: 0 when a report was made, whatever it says; 2 for bad input, or a refused hand-in.`;

class InputError extends Error {
  name = 'InputError';
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const commands = {
  async list(args) {
    parseArgs({ args });
    console.log(JSON.stringify((await load()).list()));
  },

  async check(args) {
    const text = /** @type {const} */ ({ type: 'string', default: '' });
    const names = /** @type {const} */ ({ type: 'string', multiple: true });
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        json: { type: 'boolean' },
        'max-rank': text,
        kind: text,
        chains: text,
        alpha: text,
        layout: text,
        exact: text,
        variable: text,
        pair: names,
        without: names,
      },
    });
    if (positionals.length === 0) throw new InputError('check needs a file.');
    const { json, 'max-rank': maxRank, ...options } = values;
    const files = await Promise.all(positionals.map((path) => fileAt(path)));
    const diagnosis = await (await load()).check(files, { ...options, maxRank });
    console.log(json ? JSON.stringify(diagnosis) : asText(diagnosis));
  },

  async key(args) {
    const { values, positionals: names } = parseArgs({
      args,
      allowPositionals: true,
      options: { class: { type: 'string' } },
    });
    const code = values.class ?? '';
    if (names.length === 0 || [code, ...names].some((text) => !text.trim())) {
      throw new InputError(
        "key needs a class code and names, as in key --class STAT1 'First Last'.",
      );
    }
    const lab = await load();
    for (const name of names)
      console.log(JSON.stringify({ class: code, name, answers: await lab.key(code, name) }));
  },

  async marks(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { json: { type: 'boolean' } },
    });
    if (positionals.length === 0) throw new InputError('marks needs hand-in files.');
    // A course site may give every student a folder, with files that are all named alike.
    const files = await Promise.all(positionals.map((path) => fileAt(path, String)));
    const { students, refused, text } = await (await load()).marks(files);
    if (values.json) students.forEach((student) => console.log(JSON.stringify(student)));
    else if (students.length > 0) console.log(text);
    refused.forEach((message) => complain(new InputError(message)));
  },

  async run(args) {
    const links = parseArgs({ args, allowPositionals: true }).positionals;
    if (links.length === 0) throw new InputError("run needs a link, such as 'ranks?width=0.6'.");
    const lab = await load();
    links.forEach(lab.validate);
    for (const link of links) console.log(JSON.stringify(lab.run(link)));
  },
};

/** @param {string[]} args */
async function serveLab(args) {
  const { port } = parseArgs({
    args,
    options: { port: { type: 'string', default: DEFAULT_PORT } },
  }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new InputError(
      `--port must be a whole number from 0 to 65535, not ${JSON.stringify(port)}.`,
    );
  }
  const { serve } = await import('./serve.js');
  const address = await serve(Number(port)).catch((error) => {
    if (error.syscall !== 'listen') throw error;
    const cause = error.code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${error.code})`;
    throw new InputError(`Port ${port} ${cause}. Choose another with --port.`);
  });
  console.log(`Posterior Lab is at ${address} (Ctrl+C stops it)`);
}

/** @param {string[]} args */
async function main(args) {
  const [first = '', ...rest] = args;
  if (first === 'help' || args.includes('--help') || args.includes('-h')) return console.log(USAGE);
  if (first === '--version') {
    return console.log(
      JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version,
    );
  }
  if (Object.hasOwn(commands, first)) return commands[first](rest);
  if (args.length === 0 || first.startsWith('-')) return serveLab(args);
  throw new InputError(`There is no command ${JSON.stringify(first)}. See posterior-lab --help.`);
}

/** @param {Error & { setting?: string }} error */
function complain({ message, setting }) {
  console.error(`posterior-lab: ${printable(message)}${setting ? ` (--${setting})` : ''}`);
  process.exitCode = 2;
}

main(process.argv.slice(2)).catch((error) => {
  if (error.name !== 'InputError' && !error.code?.startsWith('ERR_PARSE_ARGS')) throw error;
  complain(error);
});
