// The player's car: a Rapier vehicle with the wheels of the model's rig.
/** @import { Cars } from "./traffic.js" */
/** @import { Vec3 } from "kiln-runtime/wire" */
/** @import { Roads } from "kiln-runtime/world" */
import RAPIER from "@dimforge/rapier3d-compat";

const held = new Set();
addEventListener("keydown", ({ code }) => held.add(code));
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());
const pressed = (/** @type {string[]} */ ...codes) => Number(codes.some((code) => held.has(code)));

/** @param {Vec3} vector */
export const xyz = ([x, y, z]) => ({ x, y, z });
/** @param {number} turn */
export const facing = (turn) => ({ x: 0, y: Math.sin((turn * Math.PI) / 360), z: 0, w: Math.cos((turn * Math.PI) / 360) });
/** A car's body, clear of the ground, with its weight low down. */
export const bodyShape = () => RAPIER.ColliderDesc.cuboid(0.9, 0.4, 2.2).setTranslation(0, 0.75, 0)
  .setMassProperties(1200, xyz([0, -0.5, 0]), xyz([2000, 2200, 900]), facing(0));

export class Player {
  /**
   * @param {RAPIER.World} physics
   * @param {Cars} cars
   * @param {Roads} roads
   * @param {{ at: Vec3, turn: number }} start
   */
  constructor(physics, cars, roads, start) {
    this.roads = roads;
    this.copy = cars.add({ at: start.at, turn: start.turn, paint: { body: "#f1c644" } });
    this.body = physics.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setCanSleep(false).setLinearDamping(0.15));
    physics.createCollider(bodyShape(), this.body);
    this.vehicle = physics.createVehicleController(this.body);
    this.vehicle.setIndexForwardAxis = 2;
    this.timestep = physics.timestep;
    this.wheels = (cars.data.joints ?? []).filter(({ kind }) => kind === "wheel");
    for (const [i, { pivot: [x, y, z], radius = 0.3 }] of this.wheels.entries()) {
      this.vehicle.addWheel(xyz([x, y + 0.25, z]), xyz([0, -1, 0]), xyz([-1, 0, 0]), 0.32, radius);
      this.vehicle.setWheelSuspensionStiffness(i, 35);
      this.vehicle.setWheelSuspensionCompression(i, 3);
      this.vehicle.setWheelSuspensionRelaxation(i, 4);
      this.vehicle.setWheelMaxSuspensionForce(i, 30000);
      this.vehicle.setWheelFrictionSlip(i, 2);
    }
    this.place(start);
  }

  /** @param {{ at: Vec3, turn: number }} spot */
  place({ at: [x, y, z], turn }) {
    this.body.setTranslation(xyz([x, y + 0.2, z]), true);
    this.body.setRotation(facing(turn), true);
    this.body.setLinvel(xyz([0, 0, 0]), true);
    this.body.setAngvel(xyz([0, 0, 0]), true);
  }

  /** Where a camera that follows the car belongs. @returns {Vec3} */
  get behind() {
    const { at: [x, y, z], turn } = this.copy, radians = (turn * Math.PI) / 180;
    return [x - 9 * Math.sin(radians), y + 3.6, z - 9 * Math.cos(radians)];
  }

  drive() {
    const { copy, vehicle } = this, speed = vehicle.currentVehicleSpeed();
    const lane = (pressed("KeyR") || copy.at[1] < -50) && this.roads.nearest(copy.at);
    if (lane) this.place(lane);
    const pedal = pressed("ArrowUp", "KeyW") - pressed("ArrowDown", "KeyS"), wheel = pressed("ArrowLeft", "KeyA") - pressed("ArrowRight", "KeyD");
    const braking = pedal * speed < -0.5;
    copy.steer += 0.15 * ((32 * wheel) / (1 + Math.abs(speed) / 10) - copy.steer);
    for (const [i, { steers }] of this.wheels.entries()) {
      vehicle.setWheelSteering(i, steers ? (copy.steer * Math.PI) / 180 : 0);
      vehicle.setWheelEngineForce(i, braking ? 0 : 1300 * pedal);
      vehicle.setWheelBrake(i, braking ? 50 : 4 * Number(!pedal));
    }
    vehicle.updateVehicle(this.timestep);
    const at = this.body.translation(), { x, y, z, w } = this.body.rotation();
    copy.at = [at.x, at.y, at.z];
    copy.rotation = [x, y, z, w];
    copy.turn = (Math.atan2(2 * (x * z + y * w), 1 - 2 * (x * x + y * y)) * 180) / Math.PI;
    copy.rolled += speed * this.timestep;
  }
}
