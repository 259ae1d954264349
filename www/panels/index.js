// Which panel draws which experiment.

/** @import { AnyReport, Panel } from '#types' */
/** @import { Figure } from '../charts/plot.js' */
/** @import { LivePanel } from '../engine/live-panel.js' */
import { blindSpots } from './blind-spots.js';
import { chainRanks } from './chain-ranks.js';
import { coverage } from './coverage.js';
import { informationBound } from './information-bound.js';
import { joint } from './joint.js';
import { knownAnswer } from './known-answer.js';
import { nested } from './nested.js';
import { neural } from './neural.js';
import { pipeline } from './pipeline.js';
import { power } from './power.js';
import { priorRecovery } from './prior-recovery.js';
import { ranks } from './ranks.js';
import { replication } from './replication.js';
import { residuals } from './residuals.js';
import { shapes } from './shapes.js';

/**
 * @template Report
 * @typedef {object} PanelLayout
 * @property {(report: Report, pinned: Report | null, live?: LivePanel) => Record<string, Figure>} figures In reading order.
 * @property {string[]} main The figures of the embed and present views. On a phone, the last comes first.
 * @property {(panel: Panel) => string | undefined} [leading] A figure that these settings put in the last one's place.
 * @property {number[]} [spans] Each figure's width in the playground, in fifteenths; 5 if left out.
 * @property {string[]} [onRequest] Figures that the playground leaves out.
 */

/** @type {{ [Report in AnyReport as Report['experiment']]: PanelLayout<Report> }} */
const PANELS = {
  ranks,
  joint,
  'known-answer': knownAnswer,
  power,
  coverage,
  shapes,
  'blind-spots': blindSpots,
  'chain-ranks': chainRanks,
  'information-bound': informationBound,
  nested,
  neural,
  pipeline,
  'prior-recovery': priorRecovery,
  replication,
  residuals,
};

/** @param {string} experiment */
export const layoutOf = (experiment) =>
  /** @type {PanelLayout<AnyReport>} */ (PANELS[/** @type {keyof typeof PANELS} */ (experiment)]);

/**
 * The main figures for a panel's settings.
 * @param {Panel} panel
 */
export function mainOf(panel) {
  const { main, leading } = layoutOf(panel.experiment);
  const last = leading?.(panel);
  return last ? [...main.slice(0, -1), last] : main;
}

/**
 * The same reports give the same figures, which tells their charts that there is nothing to draw.
 * @type {WeakMap<LivePanel, { report: AnyReport, pinned: AnyReport | null, figures: Record<string, Figure> }>}
 */
const made = new WeakMap();

/**
 * Null until the panel has a report.
 * @param {LivePanel} live
 */
export function figuresOf(live) {
  const { report, pinned } = live;
  if (!report) return null;
  const last = made.get(live);
  if (last?.report === report && last.pinned === pinned) return last.figures;
  const figures = layoutOf(report.experiment).figures(report, pinned, live);
  made.set(live, { report, pinned, figures });
  return figures;
}
