import { Unique } from "./dice.js";

const identities = new WeakMap<object, number>();
let identified = 0;

function identityOf(value: object): number {
  let identity = identities.get(value);
  if (identity === undefined) {
    identity = ++identified;
    identities.set(value, identity);
  }
  return identity;
}

const mix = (hash: number, value: number): number =>
  (Math.imul(hash ^ value, 0x9e3779b1) + (hash >>> 13)) | 0;

const isPlain = (value: object): value is Record<string, unknown> =>
  Object.getPrototypeOf(value) === Object.prototype;

export function hashOf(value: unknown): number {
  if (typeof value === "number") return value | 0;
  if (typeof value === "boolean") return value ? 3 : 5;
  let hash = 7;
  if (typeof value === "string") {
    for (let index = 0; index < value.length; index++) hash = mix(hash, value.charCodeAt(index));
  } else if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      const item = value[index];
      hash = mix(hash, typeof item === "number" ? item | 0 : hashOf(item));
    }
  } else if (value instanceof Unique) {
    return value.id;
  } else if (typeof value === "function") {
    return identityOf(value);
  } else if (typeof value === "object" && value !== null) {
    if (!isPlain(value)) return identityOf(value);
    for (const key in value) hash = mix(hash, hashOf(value[key]));
  }
  return hash;
}

export function sameContent(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) {
      if (a[index] !== b[index] && !sameContent(a[index], b[index])) return false;
    }
    return true;
  }
  if (!isPlain(a) || !isPlain(b)) return false;
  let keys = 0;
  for (const key in a) {
    if (!sameContent(a[key], b[key])) return false;
    keys++;
  }
  for (const _ in b) keys--;
  return keys === 0;
}

interface Link<K, V> {
  readonly key: K;
  readonly value: V;
  readonly next: Link<K, V> | undefined;
}

/** A map whose keys are plain data, compared by content. Functions and class instances go by identity. */
export class ContentMap<K, V> {
  private readonly buckets = new Map<number, Link<K, V>>();

  /** The value kept for `key`, which `make` supplies the first time. */
  obtain(key: K, make: (key: K) => V): V {
    // 30 bits keep the hash a small integer, which Map handles without boxing.
    const hash = hashOf(key) & 0x3fffffff;
    for (let link = this.buckets.get(hash); link; link = link.next) {
      if (sameContent(link.key, key)) return link.value;
    }
    const value = make(key);
    this.buckets.set(hash, { key, value, next: this.buckets.get(hash) });
    return value;
  }
}
