// The part of the guard that Node's permission model lacks: until Node 25, it lets the network be.
import dgram from "node:dgram";
import dns from "node:dns";
import net from "node:net";
import { forbid } from "./node-like.js";

/** `http`, `tls` and `fetch` all end in one of these. */
const WAYS_OUT: [name: string, owner: object, methods: RegExp][] = [
  ["net", net.Socket.prototype, /^connect$/],
  ["net", net.Server.prototype, /^listen$/],
  ["dgram", dgram.Socket.prototype, /^(bind|connect|send)$/],
  ...[dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype].map(
    (owner): [string, object, RegExp] => ["dns", owner, /^(lookup|resolve|reverse)/],
  ),
  ["process", process, /^kill$/],
  ["globalThis", globalThis, /^fetch$/],
];

export function shutNetwork(): void {
  for (const [name, owner, methods] of WAYS_OUT)
    for (const method of Object.getOwnPropertyNames(owner).filter((key) => methods.test(key)))
      Reflect.set(owner, method, forbid("unsafe", `${name}.${method}`));
}
