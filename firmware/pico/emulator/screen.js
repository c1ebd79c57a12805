// The ST7789 display controller, as far as the firmware uses it.
import assert from 'node:assert/strict';
import { PNG } from 'pngjs';

export const SIZE = 240;
const [SLPOUT, INVON, DISPON] = [0x11, 0x21, 0x29];
const [CASET, RASET, RAMWR, MADCTL, COLMOD] = [0x2a, 0x2b, 0x2c, 0x36, 0x3a];
/** Magenta, which stands for the noise that a panel wakes up with. */
const NEVER_DRAWN = 0xf81f;

/** The picture, seen with the joystick on the left. */
export class Screen {
  /** RGB565, row by row. */
  pixels = new Uint16Array(SIZE * SIZE).fill(NEVER_DRAWN);
  /** The latest arguments of each command. @type {Map<number, number[]>} */
  #sent = new Map();
  #command = 0;
  /** @type {number[]} */
  #arguments = [];
  #window = { left: 0, top: 0, width: 0, height: 0, filled: 0 };

  /** @param {number} byte */
  command(byte) {
    [this.#command, this.#arguments] = [byte, []];
    this.#sent.set(byte, this.#arguments);
    if (byte !== RAMWR) return;
    this.#checkSetUp();
    const [[left, width], [top, height]] = [this.#range(CASET), this.#range(RASET)];
    this.#window = { left, top, width, height, filled: 0 };
  }

  /** @param {number} byte */
  data(byte) {
    if (this.#command !== RAMWR || this.#arguments.length === 0) {
      this.#arguments.push(byte);
      return;
    }
    const { left, top, width, height } = this.#window;
    const index = this.#window.filled++;
    assert(index < width * height, 'a pixel is outside its window');
    const at = (top + Math.floor(index / width)) * SIZE + left + (index % width);
    this.pixels[at] = (Number(this.#arguments.pop()) << 8) | byte;
  }

  /** @param {number} command */
  #range(command) {
    const bytes = Buffer.from(this.#sent.get(command) ?? []);
    const [first, last] = [bytes.readUInt16BE(0), bytes.readUInt16BE(2)];
    assert(first <= last && last < SIZE, 'a window is outside the screen');
    return [first, last - first + 1];
  }

  /** Only this set-up is decoded; under another, the real panel would look different. */
  #checkSetUp() {
    assert([SLPOUT, INVON, DISPON].every((command) => this.#sent.has(command)), 'not set up');
    assert.equal(Number(this.#sent.get(MADCTL)?.[0]) & 0xe8, 0x60, 'needs 90 degrees, and RGB');
    assert.equal(Number(this.#sent.get(COLMOD)?.[0]) & 7, 5, 'needs RGB565');
  }
}

/** @param {Uint16Array} pixels */
export function toPng(pixels) {
  const png = new PNG({ width: SIZE, height: SIZE });
  pixels.forEach((color, i) => {
    const shares = [(color >> 11) / 31, ((color >> 5) & 63) / 63, (color & 31) / 31, 1];
    png.data.set(shares.map((share) => Math.round(share * 255)), 4 * i);
  });
  return PNG.sync.write(png);
}

/** @param {Buffer} file */
export function fromPng(file) {
  const { data } = PNG.sync.read(file);
  return new Uint16Array(SIZE * SIZE).map((_, i) => {
    const [red, green, blue] = data.subarray(4 * i);
    return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
  });
}

/** How many pixels differ. @param {Uint16Array} a @param {Uint16Array} b */
export function difference(a, b) {
  return a.filter((color, i) => color !== b[i]).length;
}
