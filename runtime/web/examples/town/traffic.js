// Cars that wander by the baked right of way. docs/traffic.md explains the rules, and runtime/examples/traffic has them in Go.
/** @import { Copy, loadCrowd } from "kiln-runtime/three" */
/** @import { TurnRef } from "kiln-runtime/wire" */
/** @import { Roads } from "kiln-runtime/world" */
import RAPIER from "@dimforge/rapier3d-compat";
import { Line } from "kiln-runtime/world";
import { Euler, Quaternion } from "three";
import { bodyShape, xyz } from "./player.js";

/** @typedef {Awaited<ReturnType<typeof loadCrowd>>} Cars */
/** @typedef {{ lanes: number[], turns: TurnRef[], starts: number[], line: Line }} Trip From one lane, through turns, to the next with room to wait. */
/** @typedef {Trip & { copy: Copy, body: RAPIER.RigidBody, along: number, speed: number, waited: number, claimed: boolean }} Car */

const half = 2.4, following = 7, braking = 4, turnSpeed = 7, patience = 6;
const paints = ["#cf4438", "#427cc0", "#f5f5f1", "#4a9a62", "#42464e", "#92969c", "#853238", "#35918f"];

/** @type {<T>(list: T[]) => T} */
export const any = (list) => list[Math.floor(Math.random() * list.length)];

export class Traffic {
  seconds = 0;
  /** @type {Car[]} */
  cars = [];
  /** The crossings that people are on, with one entry for each person. @type {number[]} */
  walked = [];

  /**
   * @param {RAPIER.World} physics
   * @param {Cars} crowd
   * @param {Roads} roads
   * @param {Copy} player
   * @param {number} count
   */
  constructor(physics, crowd, roads, player, count) {
    this.roads = roads;
    this.player = player;
    /** For each lane, the cars that are on it or have claimed their way on to it, the foremost first. @type {Car[][]} */
    this.queues = roads.lanes.map(() => []);
    for (let tries = 0; this.cars.length < count && tries < 50 * count; tries++) {
      const lane = any([...roads.lanes.keys()]), { traffic, clear = [0, 0] } = roads.lanes[lane], trip = this.#plan(lane);
      const along = clear[1] - half - 2 * following * this.queues[lane].length;
      const [x, , z] = roads.on(lane, along).at;
      if (traffic !== "cars" || !trip || along < clear[0] + half || Math.hypot(x - player.at[0], z - player.at[2]) < following) continue;
      const body = physics.createRigidBody(RAPIER.RigidBodyDesc.kinematicPositionBased().setTranslation(...roads.on(lane, along).at));
      physics.createCollider(bodyShape(), body);
      const car = { ...trip, copy: crowd.add({ paint: { body: any(paints) } }), body, along, speed: 0, waited: 0, claimed: false };
      this.cars.push(car);
      this.queues[lane].push(car);
    }
  }

  /** The turns that cars hold. */
  get held() {
    return this.cars.flatMap((car) => (car.claimed ? car.turns : []));
  }

  /** @param {number} seconds */
  step(seconds) {
    this.seconds += seconds;
    for (const car of this.cars) {
      if (!car.claimed && this.#toStop(car) < car.speed ** 2 / (2 * braking) + 2) this.#claim(car);
      this.#drive(car, seconds);
      const last = car.lanes.length - 1;
      if (!car.claimed || car.along < car.starts[last] + this.#clear(car.lanes[last])[0] + half - 0.01) continue;
      for (const [lane] of car.turns) this.queues[lane].splice(this.queues[lane].indexOf(car), 1);
      Object.assign(car, { along: car.along - car.starts[last], claimed: false }, this.#plan(car.lanes[last]));
    }
  }

  /** @param {number} lane */
  #clear(lane) {
    return this.roads.lanes[lane].clear ?? [0, 0];
  }

  /**
   * Takes turns at random, and never into a lane that leads nowhere.
   * @param {number} from
   * @returns {Trip | undefined}
   */
  #plan(from) {
    const { lanes: all } = this.roads;
    for (let tries = 0; tries < 50; tries++) {
      const lanes = [from], /** @type {TurnRef[]} */ turns = [], starts = [0], points = [...all[from].points];
      for (let lane = from; all[lane].turns?.length;) {
        turns.push([lane, any([...(all[lane].turns ?? []).keys()])]);
        const turn = this.roads.turn(turns[turns.length - 1]);
        lane = turn.lane;
        if (lanes.includes(lane) || !all[lane].turns) break;
        starts.push(new Line([...points, ...turn.points]).length);
        points.push(...turn.points, ...all[lane].points);
        lanes.push(lane);
        if (all[lane].clear) return { lanes, turns, starts, line: new Line(points) };
      }
    }
    return undefined;
  }

  /** @param {Car} car */
  #toStop({ claimed, lanes, starts, along }) {
    const end = claimed ? lanes.length - 1 : 0;
    return starts[end] + this.#clear(lanes[end])[1] - half - along;
  }

  /** @param {number} lane */
  #waiting(lane) {
    return this.queues[lane].filter((car) => !car.claimed || car.lanes.at(-1) === lane);
  }

  /** @param {Car} car */
  #light({ turns }) {
    const lights = turns.map(([lane]) => this.roads.signal(lane, this.seconds));
    return lights.find(({ signal }) => signal !== "none") ?? { signal: "green", remaining: Infinity };
  }

  /** @param {Car} car */
  #claim(car) {
    const last = car.lanes[car.lanes.length - 1], [from, to] = this.#clear(last);
    if (this.#waiting(car.lanes[0])[0] !== car) return;
    const { signal, remaining } = this.#light(car);
    if (signal !== "green" || remaining < this.#toStop(car) / turnSpeed) return;
    if (this.#waiting(last).length * following > to - from - 2 * half + 0.01) return void Object.assign(car, this.#plan(car.lanes[0]));
    const held = new Set(this.held.map(String));
    const approached = (/** @type {TurnRef} */ ref) => this.queues[ref[0]].some((other) =>
      !other.claimed && String(other.turns[0]) === String(ref) && this.#toStop(other) < 4 * other.speed + 2 && this.#light(other).signal !== "red");
    for (const { conflicts = [], yields = [], crossings = [] } of car.turns.map((ref) => this.roads.turn(ref))) {
      if (conflicts.some((ref) => held.has(String(ref))) || crossings.some((crossing) => this.walked.includes(crossing))) return;
      if (car.waited < patience && yields.some(approached)) return;
    }
    car.claimed = true;
    for (const lane of car.lanes.slice(1)) this.queues[lane].push(car);
  }

  /**
   * @param {Car} car
   * @param {number} seconds
   */
  #drive(car, seconds) {
    let room = this.#toStop(car);
    for (const [i, lane] of car.lanes.entries()) {
      const ahead = this.queues[lane][this.queues[lane].indexOf(car) - 1];
      if (ahead) room = Math.min(room, ahead.along - ahead.starts[ahead.lanes.indexOf(lane)] - following - (car.along - car.starts[i]));
    }
    const player = car.line.beyond(this.player.at, 3) ? undefined : car.line.nearest(this.player.at);
    if (player && player.gap < 2.4 && player.along > car.along) room = Math.min(room, player.along - car.along - following);
    room = Math.max(room, 0);
    const turning = car.claimed && this.roads.turn(car.turns[0]).kind !== "straight";
    const limit = turning ? Math.max(turnSpeed, car.speed - braking * seconds) : this.roads.lanes[car.lanes[0]].speed;
    car.speed = Math.min(car.speed + 2.5 * seconds, limit, Math.sqrt(2 * braking * room), room / seconds);
    car.along += car.speed * seconds;
    car.waited = car.speed > 0.5 ? 0 : car.waited + seconds;

    const [rear, at, front] = [-1.4, 0, 1.4].map((by) => car.line.on(car.along + by).at), [x, y, z] = front.map((value, axis) => value - rear[axis]);
    const rotation = new Quaternion().setFromEuler(new Euler(-Math.atan2(y, Math.hypot(x, z)), Math.atan2(x, z), 0, "YXZ"));
    Object.assign(car.copy, { at, rotation: rotation.toArray(), rolled: car.copy.rolled + car.speed * seconds });
    car.body.setNextKinematicTranslation(xyz(at));
    car.body.setNextKinematicRotation(rotation);
  }
}
