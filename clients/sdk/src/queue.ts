/** Runs calls one after another. A second tap on the latest shares its answer, but join, leave and join are three. */
export class Queue {
  private latest?: { call: string; result: Promise<unknown> };

  add<T>(call: string, make: () => Promise<T>): Promise<T> {
    if (this.latest?.call === call) return this.latest.result as Promise<T>;
    const result: Promise<T> = Promise.resolve(this.latest?.result).catch(() => {}).then(make).finally(() => {
      if (this.latest?.result === result) this.latest = undefined;
    });
    this.latest = { call, result };
    return result;
  }
}
