/** The format escapes twice over: once inside the quotes, and once more as a value. */
function quoted(word: string): string {
  return `"${word.replace(/["`$\\]/g, '\\$&')}"`.replaceAll('\\', '\\\\').replaceAll('%', '%%').replaceAll('\n', '\\n');
}

/** The file that makes a Linux desktop start a program at login. */
export function desktopEntry(command: readonly string[]): string {
  return ['[Desktop Entry]', 'Type=Application', 'Name=Knobel', `Exec=${command.map(quoted).join(' ')}`, ''].join('\n');
}
