/** The one IPC channel: calls go up it, and replies and pushes come down. */
export const CHANNEL = 'knobel';
