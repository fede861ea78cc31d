import { z } from 'zod';
import { debt, night } from '../../../protocol/records';

const settled = z.object({ id: z.string(), debt, game: z.int().optional(), time: z.number().optional() });

/** What was settled on one night, after its game had left the table. */
export const tab = z.object({ night, settled: z.array(settled).readonly() });
