// A script of its own, because an old browser may not even be able to read the main one.

import { isNewEnough, sayCannotStart } from './browsers.js';

if (!isNewEnough()) sayCannotStart('This browser is older.');
