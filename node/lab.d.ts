import type { AnyReport, Diagnosis, Listing, Options, Score, Stray } from '../build/types.js';

export type * from '../build/types.js';

/** Bad input throws an `Error` named `InputError`, whose message names the cause. */
export interface Lab {
  /** The report for a link: a whole URL, or just `ranks?width=0.6`. */
  run(link: string): AnyReport;
  /** Throws what `run` would throw for a bad link, without running it. */
  validate(link: string): void;
  /** One student's right answer to every exercise and class mystery: in words, and as it is stored. */
  key(
    classCode: string,
    name: string,
  ): Promise<{ id: string; label: string; text: string; answer: string }[]>;
  /** Marks hand-in files, as the Teach page does. */
  marks(files: { name: string; blob: Blob }[]): Promise<Marks>;
  /** The diagnosis of a user's ranks, fits or draws. */
  check(files: { name: string; blob: Blob }[], options?: Partial<Options>): Promise<Diagnosis>;
  /** Every experiment, with its settings and presets. */
  list(): Listing[];
}

export interface Marks {
  students: StudentMarks[];
  /** Why each file that could not be marked was refused. */
  refused: string[];
  /** The scores as tables, for a terminal. */
  text: string;
}

export interface StudentMarks {
  class: string;
  name: string;
  /** Their latest file, when it was saved, and the files that it supersedes. */
  file: string;
  saved: string | null;
  earlier: string[];
  /** Why they are set apart from most of the files, if they are. */
  stray: Stray | null;
  score: Score;
  answers: {
    id: string;
    label: string;
    /** Whether it is part of the set work, and so of the score. */
    set: boolean;
    text: string;
    /** `null` where it is not marked: written, unchecked or not begun. */
    right: boolean | null;
    solutionSeen: boolean;
    status: string;
  }[];
}

export function load(): Promise<Lab>;
