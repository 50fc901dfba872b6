// The server drops a device whose token a push service refused, so a registration is sent again each day.

import type { Calls } from "./calls.ts";
import { DAY } from "./line.ts";
import type { Link } from "./link.ts";
import { Shelf } from "./shelf.ts";
import { isSame } from "./store.ts";
import type { Schemas } from "./types.ts";

export type Device = Schemas["NewDevice"];

interface Registration {
  device: Device;
  /** Missing unless the app gave one. */
  id?: string;
  /** Missing until the server has taken it. */
  at?: number;
}

export class Pushes {
  private id?: Promise<string>;

  constructor(private link: Link, private calls: Calls) {}

  async register(device: Device, id?: string): Promise<void> {
    const { shelf, clock } = this.link;
    const last = await shelf.get<Registration>("pushes");
    const isKnown = last && last.id === id && isSame(last.device, device);
    if (isKnown && Math.abs(clock.now() - (last.at ?? -Infinity)) < DAY) return;
    await shelf.note("pushes", { device, id });
    await this.calls.make("PUT /v1/me/devices/{deviceId}", { deviceId: id ?? await this.deviceId(), body: device });
    // The player may have turned pushes off meanwhile.
    const isStillWanted = isSame((await shelf.get<Registration>("pushes"))?.device, device);
    if (isStillWanted) await shelf.note("pushes", { device, id, at: clock.now() });
  }

  async renew(): Promise<void> {
    const last = await this.link.shelf.get<Registration>("pushes");
    // The next launch tries again.
    if (last) await this.register(last.device, last.id).catch(() => {});
  }

  /** The next `register` goes to the server, which may have given this device to another account. */
  forget(): Promise<void> {
    return this.link.shelf.remove("pushes");
  }

  async stop(id?: string): Promise<void> {
    await this.forget();
    await this.calls.make("DELETE /v1/me/devices/{deviceId}", { deviceId: id ?? await this.deviceId() });
  }

  /** One for each installation, whoever is signed in. */
  private deviceId(): Promise<string> {
    const { name, randomId } = this.link.line.platform;
    const shelf = new Shelf(this.link.line.platform, `${name}:`);
    return this.id ??= shelf.get<string>("device").then(async (stored) => {
      const id = stored ?? randomId();
      if (!stored) await shelf.note("device", id);
      return id;
    });
  }
}
