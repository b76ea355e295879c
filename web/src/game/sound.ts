// Sounds are synthesised, so there is nothing to download.
import { settings } from "../store/settings.ts";

interface Note {
  hertz: number;
  /** Seconds from the start of the sound. */
  at: number;
  seconds: number;
  /** A knock drops in pitch as it dies away; a chime holds it. */
  knock?: boolean;
}

const knock = (hertz: number, at: number): Note => ({ hertz, at, seconds: 0.09, knock: true });
const chime = (hertz: number[]): Note[] =>
  hertz.map((note, index) => ({ hertz: note, at: 0.25 + index * 0.13, seconds: 0.6 }));

const SOUNDS = {
  move: [knock(420, 0.1)],
  capture: [knock(420, 0.1), knock(760, 0.26), knock(600, 0.33)],
  refused: [knock(170, 0), knock(150, 0.11)],
  success: chime([523, 784]),
  end: chime([392, 523, 659, 784]),
};

const VOLUME = 0.22;
const SILENCE = 0.001;

let context: AudioContext | undefined;

function sound(audio: AudioContext, note: Note): void {
  const [start, end] = [audio.currentTime + note.at, audio.currentTime + note.at + note.seconds];
  const voice = new OscillatorNode(audio, { type: "triangle", frequency: note.hertz });
  const loudness = new GainNode(audio);
  if (note.knock) {
    voice.frequency.setValueAtTime(note.hertz, start).exponentialRampToValueAtTime(note.hertz / 2.5, end);
  }
  loudness.gain
    .setValueAtTime(note.knock ? VOLUME : VOLUME / 2, start)
    .exponentialRampToValueAtTime(SILENCE, end);
  voice.connect(loudness).connect(audio.destination);
  voice.start(start);
  voice.stop(end);
}

/** Opening the audio device takes a moment, so the first press does it. A touch may start it only on release. */
function wake(): void {
  if (!settings.peek().sound || typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  if (context.state !== "running") void context.resume();
}

export function startSound(): void {
  for (const gesture of ["pointerdown", "pointerup", "keydown"])
    addEventListener(gesture, wake, { capture: true });
}

export function playSound(name: keyof typeof SOUNDS): void {
  if (!settings.peek().sound || context?.state !== "running") return;
  for (const note of SOUNDS[name]) sound(context, note);
}
