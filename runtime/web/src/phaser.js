// The adapter for Phaser. Textures, animations and sounds are registered under their asset IDs.

/** @import Phaser from "phaser" */
/** @import { Content } from "./core/content.js" */
/** @import { TownOptions } from "./isometric/town.js" */
/** @import { Dress } from "./pictures.js" */
/** @import { Ref } from "./wire.js" */
import { ContentError } from "./core/download.js";
import { Textures } from "./isometric/textures.js";
import { Town } from "./isometric/town.js";
import { canvasOf, loadPixels, loadSprite as dressSprite } from "./pictures.js";
import { decodeClip, startEngine } from "./sounds.js";

/**
 * Phaser takes a canvas wherever its types ask for an image.
 * @param {Content} content
 * @param {Ref} ref
 * @returns {Promise<any>}
 */
const pictureOf = async (content, ref) => canvasOf(await loadPixels(content, ref));

/**
 * @param {Phaser.Scene} scene
 * @param {string} key
 */
function vacated({ textures }, key) {
  if (textures.exists(key)) textures.remove(key);
  return key;
}

/**
 * Registers a sprite as a texture whose frames are numbered from 0, each with its pivot.
 * @param {Phaser.Scene} scene
 * @param {Content} content
 * @param {`sprite/${string}`} id
 * @param {Dress & { key?: string }} [options] Give a key to keep several paints of one sprite.
 */
export async function loadSprite(scene, content, id, options = {}) {
  const { data, pixels } = await dressSprite(content, id, options), texture = scene.textures.addCanvas(vacated(scene, options.key ?? id), canvasOf(pixels));
  data.frames.forEach(({ x, y, width, height, pivot }, i) =>
    Object.assign(texture?.add(i, 0, x, y, width, height) ?? {}, { customPivot: true, pivotX: pivot[0] / width, pivotY: pivot[1] / height }));
  return data;
}

/**
 * Registers an atlas as a texture, and each of its animations as `<id>/<name>`.
 * @param {Phaser.Scene} scene
 * @param {Content} content
 * @param {`atlas/${string}`} id
 * @param {{ frameRate?: number, repeat?: number }} [animation]
 */
export async function loadAtlas(scene, content, id, animation = { frameRate: 12, repeat: -1 }) {
  const atlas = await content.describe(id), pages = await Promise.all(atlas.textures.map((_, n) => pictureOf(content, content.ref(id, `page.${n}`))));
  scene.textures.addAtlasJSONArray(vacated(scene, id), pages, atlas.textures);
  for (const [name, frames] of Object.entries(atlas.animations ?? {})) {
    scene.anims.remove(`${id}/${name}`);
    scene.anims.create({ ...animation, key: `${id}/${name}`, frames: frames.map((frame) => ({ key: id, frame })) });
  }
  return atlas;
}

/**
 * Adds an isometric town, which is empty but for its ground and its roads.
 * @param {Phaser.Scene} scene
 * @param {Content} content
 * @param {`isometric/${string}`} id
 * @param {TownOptions & { signal?: AbortSignal }} [options]
 */
export async function addTown(scene, content, id, options = {}) {
  const index = await content.describe(id, options), textures = new Textures(scene.textures, id);
  try {
    await textures.load(content, id, index);
    return new Town(scene, index, textures, options);
  } catch (error) {
    textures.dispose();
    throw error;
  }
}

/**
 * Adds a backdrop that fills the screen. Call the result's `scroll` with the pixels that the road has run.
 * @param {Phaser.Scene} scene
 * @param {Content} content
 * @param {`backdrop/${string}`} id
 */
export async function addBackdrop(scene, content, id) {
  const data = await content.describe(id), pictures = await Promise.all(data.layers.map((layer) => pictureOf(content, layer.image)));
  const zoom = scene.scale.height / data.height, width = scene.scale.width / zoom, object = scene.add.container().setScale(zoom).setScrollFactor(0);
  if (data.sky) object.add(scene.add.rectangle(0, 0, width, data.height, parseInt(data.sky.slice(1), 16)).setOrigin(0));
  /** @type {((distance: number) => void)[]} */
  const movers = [];
  /** @type {(i: number, mirrored: boolean) => void} */
  const draw = (i, mirrored) => {
    const layer = data.layers[i], picture = pictures[i], stretch = layer.width / picture.width;
    const strip = scene.add.tileSprite(0, layer.top + (mirrored ? layer.height : 0), layer.tiles ? width : layer.width, layer.height, `${id}/${layer.name}`);
    strip.setOrigin(0).setTileScale(stretch, layer.height / picture.height);
    if (mirrored) strip.setFlipY(true).setAlpha(layer.reflection, layer.reflection, 0, 0);
    movers.push(layer.tiles ? (distance) => (strip.tilePositionX = (distance * layer.parallax) / stretch) : (distance) => (strip.x = -distance * layer.parallax));
    object.add(strip);
  };
  data.layers.forEach(({ name }, i) => {
    scene.textures.addImage(vacated(scene, `${id}/${name}`), pictures[i]);
    draw(i, false);
  });
  // Reflections lie on the road, which may be a later layer.
  data.layers.forEach(({ reflection }, i) => reflection > 0 && draw(i, true));
  return { data, object, scroll: (/** @type {number} */ distance) => movers.forEach((move) => move(distance)) };
}

/**
 * Reads the sound bank, and decodes the sounds that ask to be preloaded. It needs Phaser's Web Audio manager.
 * @param {Phaser.Scene} scene
 * @param {Content} content
 */
export async function loadSounds(scene, content) {
  const bank = await content.describe("index/sounds"), manager = /** @type {Phaser.Sound.WebAudioSoundManager} */ (scene.sound);
  /** @param {string} name */
  function find(name) {
    if (!Object.hasOwn(bank.sounds, name)) throw new ContentError("missing", `the bank has no sound ${name}`);
    return bank.sounds[name];
  }
  /** @param {string} name */
  async function load(name) {
    const key = `sound/${name}`;
    if (!scene.cache.audio.exists(key)) scene.cache.audio.add(key, await decodeClip(content, manager.context, find(name)));
    return key;
  }
  await Promise.all(Object.keys(bank.sounds).filter((name) => bank.sounds[name].preload).map(load));
  return {
    bank, load,
    /**
     * A loop plays between its loop points until it is stopped.
     * @param {string} name
     * @param {Phaser.Types.Sound.SoundConfig} [config]
     */
    async play(name, config = {}) {
      const sound = manager.add(await load(name), config), { loop } = find(name);
      if (loop) sound.addMarker({ name, start: loop.start, duration: loop.end - loop.start, config: { ...config, loop: true } });
      else sound.once("complete", () => sound.destroy());
      sound.play(loop ? name : "");
      return sound;
    },
    /** @param {string} name */
    engine(name) {
      const { engine } = find(name);
      if (!engine) throw new ContentError("missing", `${name} is not an engine set`);
      return startEngine(content, manager.context, engine, manager.destination);
    },
  };
}
