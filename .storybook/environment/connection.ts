import { createHttpTransport, createServerClock, type Environment } from '../../services/client';
import { siteSettings } from '../../services/contract/site-settings';

/** Where previews get their data. */
export interface Connection extends Pick<Environment, 'transport' | 'clock' | 'settings'> {
  /** False for the snapshot of the demo, which can be read and not changed. */
  isLive: boolean;
}

async function connectToServer(): Promise<Connection> {
  const settings = siteSettings.parse(await (await fetch('../pc/settings.json')).json());
  const clock = createServerClock();
  const { apiBase, canvasApiBase } = settings;
  const transport = createHttpTransport({ apiBase, canvasApiBase, onServerTime: clock.observe });
  return { isLive: true, settings, clock, transport };
}

let mall: Promise<Connection> | undefined;

/** The mall that serves this workbench, or else the snapshot. Read it with React's `use`. */
export const mallConnection = (): Promise<Connection> => (mall ??= connectToServer());
