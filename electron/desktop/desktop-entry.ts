/** The desktop entry format needs two rounds of escaping: for the quoted argument, then for the value. */
function quoted(word: string): string {
  return `"${word.replace(/["`$\\]/g, '\\$&')}"`.replaceAll('\\', '\\\\').replaceAll('%', '%%').replaceAll('\n', '\\n');
}

export function desktopEntry(command: readonly string[]): string {
  return ['[Desktop Entry]', 'Type=Application', 'Name=Knobel', `Exec=${command.map(quoted).join(' ')}`, ''].join('\n');
}
