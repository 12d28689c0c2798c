// A car in the player's own livery, before a scrolling city. A click sounds the horn.
import { openContent } from "kiln-runtime";
import { addBackdrop, loadAtlas, loadSounds, loadSprite } from "kiln-runtime/phaser";
import * as Phaser from "phaser";

const content = await openContent("/generated/");

class Race extends Phaser.Scene {
  async create() {
    const backdrop = await addBackdrop(this, content, "backdrop/city");
    this.events.on("update", (/** @type {number} */ milliseconds) => backdrop.scroll(milliseconds * 0.6));

    const livery = { paint: "#e8b019", numbers: [{ slot: "door", text: "8", color: "#111", disc: "#fff", size: 0.8 }] };
    await loadSprite(this, content, "sprite/coupe", { livery });
    this.add.image(400, 420, "sprite/coupe", 0).setScale(0.6);

    await loadAtlas(this, content, "atlas/racer");
    this.add.image(60, 60, "atlas/racer", "decals/flag").setScale(0.5);

    const sounds = await loadSounds(this, content);
    this.input.on("pointerdown", () => sounds.play("horn"));
  }
}

new Phaser.Game({ type: Phaser.WEBGL, canvas: document.querySelector("canvas") ?? undefined, scale: { width: 854, height: 480, mode: Phaser.Scale.FIT }, scene: Race });
