/** Undefined in a browser that can't speak. */
function synthesis(): SpeechSynthesis | undefined {
  return 'speechSynthesis' in window ? speechSynthesis : undefined;
}

/** Only a voice on this machine, since any other would send the players' names to its maker. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices = (synthesis()?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && lang.toLowerCase().split(/[-_]/)[0] === language,
  );
  // eSpeak lists each voice again with every one of its variants, as "German+Alex".
  return voices.find((voice) => voice.default) ?? voices.find(({ name }) => !name.includes('+')) ?? voices[0];
}

/** The system lists its voices a little after it is first asked. Returns a function that stops listening. */
export function onVoices(listener: () => void): () => void {
  synthesis()?.addEventListener('voiceschanged', listener);
  listener();
  return () => synthesis()?.removeEventListener('voiceschanged', listener);
}

export function hush(): void {
  synthesis()?.cancel();
}

/** eSpeak has over ten thousand voices, too many to search at each entry. */
const chosen = new Map<string, SpeechSynthesisVoice | undefined>();

/** `volume` is from 0 to 100. Without a voice it says nothing, which Settings explains. */
export function say(sentences: string, language: string, volume: number): void {
  if (chosen.size === 0) synthesis()?.addEventListener('voiceschanged', () => chosen.clear(), { once: true });
  const voice = chosen.get(language) ?? voiceFor(language);
  chosen.set(language, voice);
  if (!voice) return;
  const spoken = Object.assign(new SpeechSynthesisUtterance(sentences), {
    voice,
    lang: voice.lang,
    volume: volume / 100,
  });
  synthesis()?.speak(spoken);
}
