/** @import { Clip, Sound } from "kiln-runtime/wire" */
/** @import { Page } from "../page.js" */
import { decodeClip, sourceOf, startEngine } from "kiln-runtime/sounds";
import { h, penOf, section } from "../dom.js";

/** @typedef {{ stop(): void, setRpm?(rpm: number): void }} Voice */

/**
 * @param {AudioBuffer} buffer
 * @param {Clip} clip
 */
function waveform(buffer, { loop }) {
  const width = 600, height = 140, pen = penOf(h("canvas", { width, height })), samples = buffer.getChannelData(0);
  pen.fillStyle = "#27e6ff22";
  if (loop) pen.fillRect((width * loop.start) / buffer.duration, 0, (width * (loop.end - loop.start)) / buffer.duration, height);
  pen.fillStyle = "#f0803c";
  for (let x = 0; x < width; x++) {
    const peak = samples.subarray((x * samples.length) / width, ((x + 1) * samples.length) / width + 1).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0.01);
    pen.fillRect(x, (height * (1 - peak)) / 2, 1, height * peak);
  }
  return pen.canvas;
}

/**
 * A board of buttons: this asset's sounds, and then the rest of the bank.
 * @param {Page} page
 */
export async function open({ id, content, stage, panel, controls, signal }) {
  const { sounds } = await content.describe("index/sounds"), own = id.slice(id.indexOf("/") + 1);
  const audio = new OfflineAudioContext(1, 1, 48000), isOwn = (/** @type {string} */ name) => (id.startsWith("voice/") ? name.startsWith(`${own}/`) : name === own);
  /** A browser lets sound start only after a click. @type {AudioContext | undefined} */
  let speakers;
  /** @type {Map<string, Voice>} */
  const playing = new Map();
  const engines = Object.entries(sounds).flatMap(([name, { engine }]) => {
    return engine ? [{ name, idle: engine[0].rpm, most: 1.2 * engine[engine.length - 1].rpm }] : [];
  });
  function tune() {
    for (const { name, idle } of engines) playing.get(name)?.setRpm?.(controls.number(`rpm.${name}`, idle));
  }
  signal.addEventListener("abort", () => speakers?.close());

  /**
   * @param {Sound} sound
   * @param {() => void} onended
   */
  async function start(sound, onended) {
    speakers ??= new AudioContext();
    if (sound.engine) return startEngine(content, speakers, sound.engine);
    const source = Object.assign(sourceOf(speakers, await decodeClip(content, speakers, sound), sound), { onended });
    source.loop ||= controls.on("loop all");
    source.connect(speakers.destination);
    source.start();
    return source;
  }

  /** @param {[string, Sound]} entry */
  function pad([name, sound]) {
    const notes = [sound.channel, `${sound.duration.toFixed(2)} s`, sound.loudness && `${sound.loudness.toFixed(1)} LUFS`, sound.engine ? "engine set" : sound.loop && "loop"];
    const failure = h("small", { className: "failure", role: "alert" });
    const button = h("button", { className: "card", name, ariaPressed: "false" },
      h("canvas"), h("b", {}, sound.text ? `${name}: “${sound.text}”` : name), h("small", {}, notes.filter(Boolean).join(" · ")), failure);
    const fail = (/** @type {Error} */ error) => (failure.textContent = `It could not be loaded: ${error.message}`);
    const ended = () => {
      playing.delete(name);
      button.ariaPressed = "false";
    };
    // Disabling the button while it loads would take the keyboard's focus from it.
    button.onclick = async () => {
      if (button.ariaBusy) return;
      if (playing.has(name)) {
        playing.get(name)?.stop();
        return ended();
      }
      button.ariaBusy = "true";
      failure.textContent = "";
      try {
        /** @type {Voice} */
        const voice = await start(sound, () => playing.get(name) === voice && ended());
        playing.set(name, voice);
        button.ariaPressed = "true";
        tune();
      } catch (error) {
        fail(/** @type {Error} */ (error));
      }
      button.ariaBusy = null;
    };
    // A long piece of music is decoded only on its own page.
    const drawn = sound.duration > 30 && !isOwn(name) ? undefined : decodeClip(content, audio, sound).then((buffer) => button.firstChild?.replaceWith(waveform(buffer, sound)), fail);
    return { button, drawn, own: isOwn(name) };
  }

  const pads = Object.entries(sounds).map(pad), board = (/** @type {boolean} */ mine) => h("div", { className: "board" }, ...pads.filter((each) => each.own === mine).map(({ button }) => button));
  stage.append(board(true), h("p", {}, h("small", {}, "The rest of the bank")), board(false));
  panel.append(section("Play", h("p", {}, h("small", {}, "Click a sound to play it, and again to stop it.")), controls.toggle("loop all")),
    section("RPM", ...engines.map(({ name, idle, most }) => controls.slider(`rpm.${name}`, { label: name, min: idle, max: most, step: 10, usual: idle }))));
  controls.onChange = tune;
  await Promise.all(pads.map(({ drawn }) => drawn));
}
