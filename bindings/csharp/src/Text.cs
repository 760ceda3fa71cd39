using System;
using System.Text;

namespace Auteur {
  // .NET Standard 2.0 marshals strings in the system's code page, and the library speaks UTF-8.
  internal static unsafe class Text {
    public const int LabelSize = 32;
    const int ErrorSize = 4096;

    public delegate auteur_status Reader(byte* error, UIntPtr capacity);

    public static byte[] Terminated(string text, string parameter) {
      if (text == null) throw new ArgumentNullException(parameter);
      if (text.IndexOf('\0') >= 0) throw new BadValueException($"the {parameter} has a null character in it");
      return Encoding.UTF8.GetBytes(text + '\0');
    }

    public static byte[] Encode(string text) =>
        Encoding.UTF8.GetBytes(text ?? throw new ArgumentNullException(nameof(text)));

    public static string Decode(IntPtr text) {
      int length = 0;
      while (((byte*)text)[length] != 0) ++length;
      return Encoding.UTF8.GetString((byte*)text, length);
    }

    // The status's message points into the buffer, so it is on the stack, where nothing moves it.
    public static void Read(Reader read) {
      byte* error = stackalloc byte[ErrorSize];
      read(error, (UIntPtr)ErrorSize).Check();
    }
  }
}
