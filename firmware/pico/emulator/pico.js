// A Pico with a Waveshare Pico-LCD-1.3, on rp2040js.
import assert from 'node:assert/strict';
import { GPIOPinState, Simulator } from 'rp2040js';
import { FLASH_BASE, SAVES, SECTOR } from './flash.js';
import { Screen } from './screen.js';

const KEYS = { up: 2, down: 18, left: 16, right: 20, centre: 3, a: 15, b: 17, x: 19, y: 21 };
const [DC, CS, CLOCK, DATA, BACKLIGHT] = [8, 9, 10, 11, 13];
const [SPI_FUNCTION, RAM_BASE, ROM_FUNCTIONS, ROM_END] = [1, 0x2000_0000, 0x100, 0x4000];
const [MS, CYCLE] = [1e6, 8]; // in nanoseconds
const TIMER = 0x40054;

/** @typedef {keyof typeof KEYS} Key */

export class Pico {
  screen = new Screen();
  /** The erases and writes since power-on. @type {import('./flash.js').Change[]} */
  changes = [];
  #chip = new Simulator();
  #mcu = this.#chip.rp2040;
  /** @type {((...registers: number[]) => void)[]} */
  #rom = [];

  /**
   * Switches on, and runs until the firmware sleeps. It changes `flash` in place, so a new Pico on
   * the same one is a reset.
   * @param {Buffer} flash
   */
  constructor(flash) {
    this.flash = flash;
    const mcu = this.#mcu;
    mcu.flash.set(flash);
    this.#fillInChip();
    this.#stubBootRom();
    this.#wireScreen();
    this.#hurrySetUp();
    // rp2040js does not drive a pulled-up input itself.
    for (const pin of Object.values(KEYS)) mcu.gpio[pin].setInputValue(true);

    mcu.core.VTOR = FLASH_BASE + 256; // after boot2
    mcu.core.reset();
    this.rest();
    assert(this.#isHigh(BACKLIGHT), 'the backlight is off');
  }

  /** The milliseconds since power-on. */
  get ms() {
    return Math.floor(this.#chip.clock.nanos / MS);
  }

  /** The cycles that the processor has been awake for. */
  get cycles() {
    return this.#mcu.core.cycles;
  }

  /** Runs until the clock has gone on by `ms`. @param {number} ms */
  run(ms) {
    const [{ core }, { clock }] = [this.#mcu, this.#chip];
    for (const end = (this.ms + ms) * MS; clock.nanos < end; ) {
      if (core.waiting) {
        clock.tick(Math.min(end - clock.nanos, clock.nanosToNextAlarm || MS));
      } else {
        if (core.PC < ROM_END) this.#rom[(core.PC - ROM_FUNCTIONS) >> 1](...core.registers);
        clock.tick(core.executeInstruction() * CYCLE);
      }
    }
  }

  /** Runs until the firmware has slept through a whole millisecond, and is sleeping still. */
  rest() {
    const limit = this.ms + 3000;
    for (let cycles; cycles !== this.cycles || !this.#mcu.core.waiting; this.run(1)) {
      assert(this.ms < limit, 'the firmware does not go to sleep');
      cycles = this.cycles;
    }
  }

  /**
   * Presses a key and lets it go, with bouncing contacts, and runs until the firmware sleeps.
   * @param {Key} key
   * @returns the clock when it went down and when it came up
   */
  press(key) {
    const pin = this.#mcu.gpio[KEYS[key]];
    assert(pin.pullupEnabled, `key ${key} has no pull-up`);
    return [false, true].map((level) => {
      const moment = this.ms;
      for (const bounce of [level, !level, level, !level, level]) {
        pin.setInputValue(bounce);
        this.run(3);
      }
      this.run(25);
      this.rest();
      return moment;
    });
  }

  /** @param {number} pin */
  #isHigh(pin) {
    return this.#mcu.gpio[pin].value === GPIOPinState.High;
  }

  #wireScreen() {
    const { gpio, spi } = this.#mcu;
    spi[1].onTransmit = (byte) => {
      const wired = [CLOCK, DATA].every((pin) => gpio[pin].functionSelect === SPI_FUNCTION);
      if (wired && !this.#isHigh(CS)) {
        if (this.#isHigh(DC)) this.screen.data(byte);
        else this.screen.command(byte);
      }
      spi[1].completeTransmit(0);
    };
  }

  /** The display's driver waits by polling the timer. Until the light is on, each look skips ahead. */
  #hurrySetUp() {
    const timer = this.#mcu.peripherals[TIMER];
    const read = timer.readUint32.bind(timer);
    timer.readUint32 = (offset) => {
      if (!this.#isHigh(BACKLIGHT)) this.#chip.clock.tick(MS / 50);
      return read(offset);
    };
  }

  /** Supplies what rp2040js leaves out. */
  #fillInChip() {
    const mcu = this.#mcu;
    /** @param {string} what */
    const fail = (what) => assert.fail(`${what}, near 0x${mcu.core.PC.toString(16)}`);
    mcu.onBreak = () => fail('the firmware panicked');
    // It has no HardFault and no SEV: it only logs them.
    /** @param {string} source @param {string} text */
    const warn = (source, text) => /^(RP2040|CortexM0Core)$/.test(source) && fail(text);
    /** @param {string} _ @param {string} text */
    const info = (_, text) => (mcu.core.eventRegistered ||= text === 'SEV');
    mcu.logger = { debug() {}, info, warn, error: warn };
    // It has no XIP_CTRL, which embassy-rp waits for to read 0 before it writes flash.
    mcu.peripherals[0x14000] = { readUint32: () => 0, writeUint32() {}, writeUint32Atomic() {} };
  }

  /** Every ROM function is a `bx lr`; `run` does its work just before. */
  #stubBootRom() {
    const [mcu, flash] = [this.#mcu, this.flash];
    /** @param {number} address @param {number} size */
    const ram = (address, size) => {
      assert(address >= RAM_BASE, 'not an address in RAM');
      return mcu.sram.subarray(address - RAM_BASE).subarray(0, size);
    };
    /** @param {import('./flash.js').Change} change @param {number} unit */
    const apply = (change, unit) => {
      const { at, bytes } = change;
      assert(at >= SAVES && at % unit === 0 && bytes.length % unit === 0, 'bad flash range');
      this.changes.push(change);
      flash.set(bytes, at);
      mcu.flash.set(bytes, at);
    };
    /** By their two-letter codes. @type {Record<string, (...registers: number[]) => void>} */
    const functions = {
      lookUp(_, code) {
        const index = Object.keys(functions).indexOf(String.fromCharCode(code & 255, code >> 8));
        assert(index >= 0, `boot ROM function ${code} has no stub`);
        mcu.core.registers[0] = ROM_FUNCTIONS + 2 * index + 1;
      },
      RE(at, size) {
        apply({ kind: 'erase', at, bytes: new Uint8Array(size).fill(0xff) }, SECTOR);
      },
      RP(at, from, size) {
        // Writing to NOR flash only clears bits.
        const bytes = ram(from, size).map((byte, i) => byte & flash[at + i]);
        apply({ kind: 'write', at, bytes }, 256);
      },
      C4(to, from, size) {
        ram(to, size).set(new Uint8Array(size).map((_, i) => mcu.readUint8(from + i)));
      },
      IF() {}, // connect the flash
      EX() {}, // leave XIP
      FC() {}, // flush the cache
      CX() {}, // enter XIP
    };
    this.#rom = Object.values(functions);
    mcu.bootrom.fill(0x4770_4770, ROM_FUNCTIONS / 4);
    mcu.bootrom[0x18 / 4] = ROM_FUNCTIONS + 1; // where firmware finds `lookUp`
  }
}
