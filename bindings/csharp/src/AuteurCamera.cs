using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;

namespace Auteur {
  /// <summary>Draws one line of a camera's sketch.</summary>
  public delegate void SketchLine(Vec3 from, Vec3 to, Ink ink);

  public partial class AuteurCamera {
    byte[] unwritten = Array.Empty<byte>();

    /// <summary>
    /// Films one frame, without allocating. <paramref name="dt"/> is the seconds of game time since the last, and
    /// <paramref name="realDt"/> those of real time if they differ. If one of the world's delegates throws, the frame
    /// is finished as if all were blocked, and that exception is then thrown from here.
    /// </summary>
    public void Update(World world, Stage stage, Director director, double dt, double? realDt = null) =>
        Film(world, stage, director, dt, realDt ?? dt);

    /// <summary>Draws the last update's forecasts, its plan and rivals, its lines of sight and its frame.</summary>
    public void Sketch(SketchLine line) {
      GCHandle user = GCHandle.Alloc(Given(line, nameof(line)));
      try {
        using (var own = Handle.Read()) Native.auteur_camera_sketch(own, Callbacks.Line, (IntPtr)user).Check();
      } finally {
        user.Free();
      }
    }

    /// <summary>Writes what was recorded since the last drain. If the stream throws, the bytes are kept.</summary>
    public void DrainRecording(Stream stream) {
      Given(stream, nameof(stream));
      unwritten = unwritten.Length == 0 ? DrainRecording() : unwritten.Concat(DrainRecording()).ToArray();
      stream.Write(unwritten, 0, unwritten.Length);
      unwritten = Array.Empty<byte>();
    }
  }
}
