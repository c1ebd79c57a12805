// The contents of a Pico's flash: the firmware, the saves, and what a power cut leaves.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

export const FLASH_BASE = 0x1000_0000;
export const SECTOR = 4096;
const FLASH_SIZE = 2 << 20;
const SECTORS_PER_COPY = 4;
/** Where src/storage.rs keeps each copy of the save. */
const COPIES = [0x1f_8000, 0x1f_c000];
export const SAVES = COPIES[0];
/** sequential-storage puts a checksum, a length and its checksum before each item. */
const HEADER = 8;

/**
 * One erase or write: `bytes` are what its range holds afterwards.
 * @typedef {{ kind: 'erase' | 'write', at: number, bytes: Uint8Array }} Change
 */

/** A blank flash, programmed with the file that `../build` made. */
export function programmed() {
  const uf2 = readFileSync(new URL('../pixel-puzzles.uf2', import.meta.url));
  const flash = Buffer.alloc(FLASH_SIZE, 0xff);
  for (let block = 0; block < uf2.length; block += 512) {
    const [address, size] = [uf2.readUInt32LE(block + 12), uf2.readUInt32LE(block + 16)];
    uf2.copy(flash, address - FLASH_BASE, block + 32, block + 32 + size);
  }
  let crc = -1; // the boot ROM starts nothing without this CRC-32/MPEG-2
  for (const byte of flash.subarray(0, 252)) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  }
  assert.equal(crc, flash.readInt32LE(252), 'boot2 is missing or has a bad checksum');
  return flash;
}

/** @param {Uint8Array} bytes @param {number} crc @param {number} polynomial */
function reflectedCrc(bytes, crc, polynomial) {
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? polynomial : 0);
  }
  return ~crc;
}

/** A snapshot as sequential-storage 8 stores it. @param {Buffer} snapshot */
function item(snapshot) {
  const header = Buffer.alloc(HEADER);
  header.writeInt32LE(reflectedCrc(snapshot, 0xeeee_eeee, 0x82f6_3b78));
  if (header[0] === 0 || header[0] === 0xff) header[0] ^= 1;
  header.writeUInt16LE(snapshot.length, 4);
  const lengthCrc = reflectedCrc(header.subarray(4, 6), 0xffff, 0x1a2e) & 0xffff;
  header.writeUInt16LE(Math.min(lengthCrc, 0xfffe), 6);
  return Buffer.concat([header, snapshot]);
}

/** How many such snapshots fit before a save must erase a sector. @param {Buffer} snapshot */
export function savesBeforeErase(snapshot) {
  return (SECTORS_PER_COPY - 1) * Math.floor((SECTOR - 2) / (HEADER + snapshot.length));
}

/** Programmed flash in which these snapshots were saved, in turn. @param {Buffer[]} snapshots */
export function withSaves(snapshots) {
  const flash = programmed();
  for (let sector of COPIES) {
    // A zero in a sector's first byte marks it as begun, and one in its last as full.
    let at = sector + 1;
    for (const bytes of snapshots.map(item)) {
      if (at + bytes.length >= sector + SECTOR) {
        sector += SECTOR;
        flash[sector - 1] = 0;
        at = sector + 1;
      }
      flash[sector] = 0;
      at += bytes.copy(flash, at);
    }
  }
  return flash;
}

/** The last snapshot in the first sector. @param {Buffer} flash */
export function lastSave(flash) {
  let snapshot;
  for (let at = SAVES + 1; flash.readUInt16LE(at + 4) !== 0xffff; at += HEADER + snapshot.length) {
    snapshot = flash.subarray(at + HEADER).subarray(0, flash.readUInt16LE(at + 4));
  }
  assert(snapshot, 'nothing was saved');
  return snapshot;
}

/** The same arbitrary bytes in every run. @param {number} length */
export function noise(length) {
  let state = 1;
  return Buffer.from(Array.from({ length }, () => (state = (state * 48271) % 0x7fff_ffff) >> 8));
}

/**
 * The ways in which a change may be left half done.
 * @param {Buffer} before the flash
 * @param {Change} change
 * @returns {Record<string, Uint8Array>}
 */
function tears(before, { kind, at, bytes }) {
  const old = before.subarray(at, at + bytes.length);
  const changing = [...bytes.keys()].filter((i) => bytes[i] !== old[i]);
  const middle = changing[changing.length >> 1];
  const bits = noise(bytes.length);
  const halfTheBytes = bytes.map((byte, i) => (i < middle ? byte : old[i]));
  const halfTheBits = bytes.map((byte, i) => (byte & bits[i]) | (old[i] & ~bits[i]));
  if (kind === 'write') return { halfTheBytes, halfTheBits };
  // The bits of a sector rise together, so either of its marks may go first.
  const marked = (/** @type {number} */ first, /** @type {number} */ last) =>
    Uint8Array.of(first, ...halfTheBits.subarray(1, -1), last);
  return {
    halfTheBytes,
    bothMarksLeft: marked(0, 0),
    firstMarkLeft: marked(0, 0xff),
    lastMarkLeft: marked(0xff, 0),
    noMarkLeft: marked(0xff, 0xff),
  };
}

/**
 * Every flash that a power cut during these changes can leave: within each one, and after it.
 * @param {Buffer} before
 * @param {Change[]} changes
 */
export function* powerCuts(before, changes) {
  const done = Buffer.from(before);
  for (const [index, change] of changes.entries()) {
    for (const [tear, bytes] of Object.entries({ ...tears(done, change), done: change.bytes })) {
      if (done.subarray(change.at, change.at + bytes.length).equals(bytes)) continue;
      const flash = Buffer.from(done);
      flash.set(bytes, change.at);
      yield { flash, kind: change.kind, name: `change ${index + 1}, ${change.kind}: ${tear}` };
    }
    done.set(change.bytes, change.at);
  }
}
