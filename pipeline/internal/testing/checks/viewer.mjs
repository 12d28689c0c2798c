// Uses the viewer as a designer would: by the mouse, at places on the map.
import assert from "node:assert/strict";

/** Waits until every edit is built and shown, and gives the status. */
export async function settled(page) {
  await page.waitForTimeout(60);
  await page.waitForSelector("#status:not(.busy)");
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  return page.textContent("#status");
}

/** Tries a check until it holds. */
export async function eventually(check) {
  for (const end = Date.now() + 8000; ; await new Promise((resolve) => setTimeout(resolve, 100))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** A setting from the page's URL, once that has caught up. */
export async function setting(page, name) {
  await page.evaluate(() => dispatchEvent(new Event("click")));
  return new URLSearchParams((await page.evaluate(() => location.hash)).split("?")[1]).get(name);
}

export const cameraOf = async (page) => (await setting(page, "camera")).split("_").map(Number);

/** The settings for a plan that is centred on a point, and shows so many metres from top to bottom. */
export function planOf([x, z], metres) {
  const height = metres / 2 / Math.tan(Math.PI / 8);
  return `plan=1&camera=${[x, height, z + height / 1000, x, 0, z].join("_")}`;
}

/** Where a point of the map is in a plan. */
export async function pixelOf(page, [x, z]) {
  const [, eye, , middleX, middleY, middleZ] = await cameraOf(page), box = await page.locator(".stage > canvas").boundingBox();
  const perMetre = box.height / (2 * (eye - middleY) * Math.tan(Math.PI / 8));
  return [box.x + box.width / 2 + (x - middleX) * perMetre, box.y + box.height / 2 + (z - middleZ) * perMetre];
}

export async function middleOf(page, selector) {
  // The handles are made afresh for each frame, so one is found and measured at once.
  const found = await page.waitForFunction((query) => document.querySelector(query)?.getBoundingClientRect().toJSON(), selector);
  const { x, y, width, height } = await found.jsonValue();
  return [x + width / 2, y + height / 2];
}

export const handleOf = (page, thing, name) => middleOf(page, `[data-thing="${thing}"] [data-handle^="${name}"]`);

export async function clickMap(page, ...points) {
  for (const point of points) await page.mouse.click(...await pixelOf(page, point));
  return settled(page);
}

export async function drag(page, from, to, beforeRelease) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await beforeRelease?.();
  await page.mouse.up();
  return settled(page);
}

export const takeTool = (page, name) => page.click(`.toolbar [name="${name}"]`);

export async function typeInto(page, name, text) {
  await page.fill(`[name="${name}"]`, text);
  await page.keyboard.press("Enter");
  return settled(page);
}

export const assertText = (page, selector, pattern) => eventually(async () => assert.match(await page.textContent(selector), pattern));

/** The pixels of the 3D picture. */
export const stageShot = async (page) => (await page.screenshot({ clip: await page.locator(".stage").boundingBox() })).toString("base64");
