// Pump curves, in m³/h, metres, percent and kW. Needs `Feature.pumpCurves`.
import * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import * as param from '../params';
import { decimal, list, object, optionalInt } from '../wire';

export const MAX_DUTY_FIGURE = 1_000_000;

const optionalFigure = z.optional(optionalInt);

/** On clear water at the rated speed, by rising flow. A point may lack its shaft power and required NPSH. */
export const curve = list(
  object({ flow: decimal, head: decimal, efficiency: decimal, power: optionalFigure, npsh: optionalFigure }),
);

/** Empty for a product that has none. */
export const getCurve = endpoint('GET', '/pumps/getCurve', 'anyone', { productId: param.id }, curve);
