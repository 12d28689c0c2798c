import type { Content } from "./core/content.js";
import type { Clip } from "./wire.js";
/**
 * Decodes a clip in the first of its formats that the browser plays.
 * @param {Content} content
 * @param {BaseAudioContext} audio
 * @param {Clip} clip
 */
export declare function decodeClip(content: Content, audio: BaseAudioContext, clip: Clip): Promise<AudioBuffer>;
/**
 * A source with the clip's loop points, ready to be connected and started.
 * @param {BaseAudioContext} audio
 * @param {AudioBuffer} buffer
 * @param {Clip} clip
 */
export declare function sourceOf(audio: BaseAudioContext, buffer: AudioBuffer, { loop }: Clip): AudioBufferSourceNode;
/**
 * How loud and how fast to play each loop of an engine set. The two nearest loops sound, at equal power.
 * @param {{ rpm: number }[]} loops Slowest first.
 * @param {number} rpm
 */
export declare function engineMix(loops: {
    rpm: number;
}[], rpm: number): {
    weight: number;
    rate: number;
}[];
/**
 * Starts an engine set, at the speed of its slowest loop.
 * @param {Content} content
 * @param {BaseAudioContext} audio
 * @param {(Clip & { rpm: number })[]} loops A sound's `engine`.
 * @param {AudioNode} [destination]
 */
export declare function startEngine(content: Content, audio: BaseAudioContext, loops: (Clip & {
    rpm: number;
})[], destination?: AudioNode): Promise<{
    setRpm: (rpm: number) => void;
    stop: () => void;
}>;
