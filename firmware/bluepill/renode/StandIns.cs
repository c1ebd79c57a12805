// The parts that Renode lacks, as we read the manuals. They are no independent evidence.
using System;
using System.Collections.Generic;
using System.Linq;
using Antmicro.Renode.Core;
using Antmicro.Renode.Peripherals.Bus;
using Antmicro.Renode.Peripherals.I2C;

namespace Antmicro.Renode.Peripherals.Miscellaneous
{
    // Each oscillator is ready as soon as it is on, and the clock switches at once.
    public class ClockControl : IDoubleWordPeripheral, IKnownSize
    {
        public long Size => 0x400;

        public void Reset() => registers = new uint[256];

        public uint ReadDoubleWord(long offset)
        {
            var value = registers[offset / 4];
            return offset == CR ? value | (value & 0x01010001) << 1
                : offset == CFGR ? value & ~0xcu | (value & 3) << 2
                : value;
        }

        public void WriteDoubleWord(long offset, uint value) => registers[offset / 4] = value;

        const long CR = 0, CFGR = 4;
        uint[] registers = new uint[256];
    }

    // Erases a page once it is unlocked. Writes go straight to memory, and nothing takes time.
    public class FlashControl : IDoubleWordPeripheral, IKnownSize
    {
        public FlashControl(IMachine machine) => bus = machine.SystemBus;

        public long Size => 0x400;

        public void Reset() => control = LOCK;

        public void Erase(ulong page) => bus.WriteBytes(Enumerable.Repeat((byte)0xff, 1024).ToArray(), page);

        public uint ReadDoubleWord(long offset) => offset == CR ? control : offset == ACR ? access : 0;

        public void WriteDoubleWord(long offset, uint value)
        {
            if (offset == ACR) access = value;
            if (offset == AR) address = value;
            if (offset == KEYR)
            {
                if (key == 0x45670123 && value == 0xcdef89ab) control &= ~LOCK;
                key = value;
            }
            if (offset == CR && (control & LOCK) == 0)
            {
                control = value & ~STRT;
                if ((value & (PER | STRT)) == (PER | STRT)) Erase(address & ~1023u);
            }
        }

        const long ACR = 0, KEYR = 4, CR = 0x10, AR = 0x14;
        const uint PER = 2, STRT = 0x40, LOCK = 0x80;
        readonly IBusController bus;
        uint access, address, key, control = LOCK;
    }

    // Port B, whose pins 6 and 7 are SCL and SDA. While SDA is held low, the controller gets nowhere.
    public class BusWires : IDoubleWordPeripheral, IKnownSize
    {
        public BusWires(IMachine machine, STM32F4_I2C controller)
        {
            this.machine = machine;
            this.controller = controller;
        }

        public long Size => 0x400;

        public bool IsUsable => heldFor == 0 && (modes >> 24 & 0xcc) == 0xcc;

        // The display holds SDA low until SCL has fallen so many times.
        public void Jam(int clocks)
        {
            heldFor = clocks;
            machine.SystemBus.SetHookAfterPeripheralRead<ushort>(
                controller, (value, offset) => offset == SR1 && heldFor > 0 ? (ushort)0 : value);
        }

        public void Reset() => (modes, levels) = (0x44444444, 0);

        public uint ReadDoubleWord(long offset) =>
            offset == IDR ? (heldFor > 0 ? SCL : SCL | SDA) & (IsByHand ? levels : ~0u)
            : offset == CRL ? modes
            : 0;

        public void WriteDoubleWord(long offset, uint value)
        {
            if (offset == CRL) modes = value;
            if (offset != ODR) return;
            if (IsByHand && (levels & ~value & SCL) != 0 && heldFor > 0) heldFor--;
            levels = value;
        }

        bool IsByHand => (modes >> 24 & 0xcc) == 0x44 && (modes >> 24 & 0x33) != 0;

        const long CRL = 0, IDR = 8, ODR = 0xc, SR1 = 0x14;
        const uint SCL = 1 << 6, SDA = 1 << 7;
        readonly IMachine machine;
        readonly STM32F4_I2C controller;
        uint modes = 0x44444444, levels;
        int heldFor;
    }

    // An SSD1306 that fills its window page by page. It keeps its picture when the chip is reset.
    public class Oled : II2CPeripheral
    {
        public Oled(BusWires wires) => this.wires = wires;

        public int Messages { get; private set; }

        // A line a row, with # for a lit pixel.
        public string Picture => string.Join("\n", Enumerable.Range(0, 64).Select(y => string.Concat(
            Enumerable.Range(0, 128).Select(x => isOn && (pages[y / 8, x] >> y % 8 & 1) != 0 ? '#' : '.'))));

        public void Write(byte[] message)
        {
            if (!wires.IsUsable || message.Length == 0) return;
            Messages++;
            foreach (var value in message.Skip(1))
            {
                if (message[0] == 0x40) TakePixels(value);
                else TakeCommand(value);
            }
        }

        public byte[] Read(int count = 1) => new byte[count];

        public void FinishTransmission() { }

        public void Reset() => Messages = 0;

        void TakePixels(byte value)
        {
            pages[page, column] = value;
            if (++column <= right) return;
            column = left;
            page = page == bottom ? top : page + 1;
        }

        void TakeCommand(byte value)
        {
            command.Add(value);
            var code = command[0];
            if (command.Count < (code == 0x21 || code == 0x22 ? 3 : WithAnArgument.Contains(code) ? 2 : 1)) return;
            if (code == 0x21) (column, left, right) = (command[1], command[1], command[2]);
            if (code == 0x22) (page, top, bottom) = (command[1], command[1], command[2]);
            if (code == 0xae || code == 0xaf) isOn = code == 0xaf;
            command.Clear();
        }

        static readonly byte[] WithAnArgument = { 0x20, 0x81, 0x8d, 0xa8, 0xd3, 0xd5, 0xd9, 0xda, 0xdb };
        readonly BusWires wires;
        readonly byte[,] pages = new byte[8, 128];
        readonly List<byte> command = new List<byte>();
        int column, left, right = 127, page, top, bottom = 7;
        bool isOn;
    }
}
