/** Safari reads a download's blob only once the user has agreed to save it. */
const DOWNLOAD_MS = 5 * 60_000;

/** A file's bytes as base64, for the host. */
export function readUpload(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(typeof reader.result === 'string' ? (reader.result.split(';base64,')[1] ?? '') : '');
    reader.onerror = () => reject(reader.error ?? new Error('The file could not be read'));
    reader.readAsDataURL(file);
  });
}

/** Keeps only letters and digits (of any script), so the name is safe on any file system. */
export function fileName(title: string, ending: string): string {
  return ['knobel', ...(title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join('-') + ending;
}

export function fromBase64(bytes: string, type: string): Blob {
  const text = atob(bytes);
  return new Blob([new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))], { type });
}

export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
