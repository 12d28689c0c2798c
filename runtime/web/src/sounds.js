// Sounds through Web Audio, for any engine.

/** @import { Content } from "./core/content.js" */
/** @import { Clip } from "./wire.js" */
import { ContentError } from "./core/download.js";

/**
 * Decodes a clip in the first of its formats that the browser plays.
 * @param {Content} content
 * @param {BaseAudioContext} audio
 * @param {Clip} clip
 */
export async function decodeClip(content, audio, clip) {
  const playable = clip.audio.find(({ type }) => new Audio().canPlayType(type));
  if (!playable) throw new ContentError("format", `this browser plays none of ${clip.audio.map(({ format }) => format).join(", ")}`);
  return audio.decodeAudioData((await content.bytes(playable.file)).slice().buffer);
}

/**
 * A source with the clip's loop points, ready to be connected and started.
 * @param {BaseAudioContext} audio
 * @param {AudioBuffer} buffer
 * @param {Clip} clip
 */
export function sourceOf(audio, buffer, { loop }) {
  return new AudioBufferSourceNode(audio, { buffer, loop: Boolean(loop), loopStart: loop?.start, loopEnd: loop?.end });
}

/**
 * How loud and how fast to play each loop of an engine set. The two nearest loops sound, at equal power.
 * @param {{ rpm: number }[]} loops Slowest first.
 * @param {number} rpm
 */
export function engineMix(loops, rpm) {
  const lower = Math.max(loops.findLastIndex((loop) => loop.rpm <= rpm), 0), from = loops[lower].rpm, to = loops[lower + 1]?.rpm;
  const angle = to === undefined ? 0 : (Math.max((rpm - from) / (to - from), 0) * Math.PI) / 2;
  return loops.map((loop, i) => ({ weight: i === lower ? Math.cos(angle) : i === lower + 1 ? Math.sin(angle) : 0, rate: rpm / loop.rpm }));
}

/**
 * Starts an engine set, at the speed of its slowest loop.
 * @param {Content} content
 * @param {BaseAudioContext} audio
 * @param {(Clip & { rpm: number })[]} loops A sound's `engine`.
 * @param {AudioNode} [destination]
 */
export async function startEngine(content, audio, loops, destination = audio.destination) {
  const voices = await Promise.all(loops.map(async (loop) =>
    ({ source: sourceOf(audio, await decodeClip(content, audio, loop), loop), level: new GainNode(audio, { gain: 0 }) })));
  for (const { source, level } of voices) {
    source.connect(level).connect(destination);
    source.start();
  }
  /** @param {number} rpm */
  function setRpm(rpm) {
    // A short glide keeps a jump in speed from clicking.
    engineMix(loops, rpm).forEach(({ weight, rate }, i) => {
      voices[i].level.gain.setTargetAtTime(weight, audio.currentTime, 0.02);
      voices[i].source.playbackRate.setTargetAtTime(rate, audio.currentTime, 0.02);
    });
  }
  setRpm(loops[0].rpm);
  return { setRpm, stop: () => voices.forEach(({ source }) => source.stop()) };
}
