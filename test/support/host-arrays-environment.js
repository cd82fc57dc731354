import { TestEnvironment } from "jest-environment-node";

/** onnxruntime-node refuses typed arrays made in Jest's sandbox, so tests get the host's. */
export default class HostArraysEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    Object.assign(this.global, { Float32Array, Int32Array, BigInt64Array, Uint8Array, Int8Array });
  }
}
