using System;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

namespace Auteur {
  // Lends one call its text and arrays in native memory, which makes no garbage. Disposing frees all that this thread
  // has reserved since Open. .NET Standard 2.0 would marshal text in the system's code page, and not as UTF-8.
  internal unsafe struct Scratch : IDisposable {
    public const int ErrorSize = 4096;
    const int HeaderSize = 8;  // Each block begins with the address of the one before.

    [ThreadStatic] static IntPtr last;
    IntPtr kept;

    public static Scratch Open() => new Scratch { kept = last };

    public void Dispose() {
      while (last != kept) {
        IntPtr block = last;
        last = *(IntPtr*)block;
        Marshal.FreeHGlobal(block);
      }
    }

    public static IntPtr Reserve(int count, int size) {
      IntPtr block = Marshal.AllocHGlobal((IntPtr)(HeaderSize + (long)count * size));
      *(IntPtr*)block = last;
      last = block;
      return block + HeaderSize;
    }

    public static IntPtr List<T>(T[] items, int size) where T : struct {
      IntPtr start = Reserve(items.Length, size);
      GCHandle pin = GCHandle.Alloc(items, GCHandleType.Pinned);
      Buffer.MemoryCopy((void*)pin.AddrOfPinnedObject(), (void*)start, long.MaxValue, (long)items.Length * size);
      pin.Free();
      return start;
    }

    public static IntPtr Text(string text, string name) {
      if (text == null) return IntPtr.Zero;
      if (text.IndexOf('\0') >= 0) throw new BadValueException($"the {name} has a null character in it");
      int room = Encoding.UTF8.GetMaxByteCount(text.Length);
      var start = (byte*)Reserve(room + 1, 1);
      fixed (char* letters = text) start[Encoding.UTF8.GetBytes(letters, text.Length, start, room)] = 0;
      return (IntPtr)start;
    }

    public static string Decode(IntPtr text) {
      int length = 0;
      while (((byte*)text)[length] != 0) ++length;
      return Encoding.UTF8.GetString((byte*)text, length);
    }

    // Cuts the text to fit, with a zero after it.
    public static void Store(string text, byte* label, int size) {
      byte[] bytes = Encoding.UTF8.GetBytes(text ?? "");
      for (int i = 0; i < size; ++i) label[i] = i < Math.Min(bytes.Length, size - 1) ? bytes[i] : (byte)0;
    }

    public static byte[] Copy(IntPtr start, UIntPtr length) {
      var bytes = new byte[(int)length];
      if (bytes.Length > 0) Marshal.Copy(start, bytes, 0, bytes.Length);
      return bytes;
    }

    public static T[] Read<T>(IntPtr first, int count, Func<IntPtr, int, T> read) =>
        Enumerable.Range(0, count).Select(index => read(first, index)).ToArray();
  }
}
