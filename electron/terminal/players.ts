export function importPlayers(_file: string, _options: { data?: string }): void {}
export function listPlayers(_options: { data?: string; json?: boolean }): void {}
