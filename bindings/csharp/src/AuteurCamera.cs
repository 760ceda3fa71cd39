using System;
using System.IO;
using System.Runtime.InteropServices;

namespace Auteur {
  /// <summary>Draws one debug line.</summary>
  public delegate void SketchLine(Vec3 from, Vec3 to, Ink ink);

  /// <summary>Realises any shot in a world. Cameras are independent: each may run on a thread of its own.</summary>
  public sealed unsafe class AuteurCamera : AuteurObject {
    byte[] recorded = Array.Empty<byte>();
    int unwritten;

    /// <summary>The same build, input and seed give the same views.</summary>
    public AuteurCamera(ulong seed = 0) {
      Native.auteur_camera_create(seed, out IntPtr made).Check();
      Own(made, Native.auteur_camera_destroy);
    }

    /// <summary>The player's limits on what the camera does by itself.</summary>
    public Comfort Comfort {
      get {
        var raw = default(Comfort).Raw;
        using (var own = Handle.Read()) Native.auteur_camera_comfort(own, &raw).Check();
        return new Comfort(raw);
      }
      set {
        var raw = value.Raw;
        using (var own = Handle.Write()) Native.auteur_camera_set_comfort(own, &raw).Check();
      }
    }

    /// <summary>Set it before each update. Directors read it.</summary>
    public AuteurInput Input {
      get {
        var raw = default(AuteurInput).Raw;
        using (var own = Handle.Read()) Native.auteur_camera_input(own, &raw).Check();
        return new AuteurInput(raw);
      }
      set {
        var raw = value.Raw;
        using (var own = Handle.Write()) Native.auteur_camera_set_input(own, &raw).Check();
      }
    }

    /// <summary>A copy of what the last update filmed.</summary>
    public View View {
      get {
        var raw = new auteur_view { size = (uint)sizeof(auteur_view) };
        using (var own = Handle.Read()) Native.auteur_camera_view(own, &raw).Check();
        return new View(raw);
      }
    }

    /// <summary>Why the director chose the shot in that view.</summary>
    public Reason Reason {
      get {
        var raw = default(Reason).Raw;
        using (var own = Handle.Read()) Native.auteur_camera_reason(own, &raw).Check();
        return new Reason(raw);
      }
    }

    /// <summary>Null if no trial was started, or if its shot has since been taken.</summary>
    public Audition? AuditionResult {
      get {
        var raw = default(Audition).Raw;
        int exists;
        using (var own = Handle.Read()) Native.auteur_camera_audition_result(own, out exists, &raw).Check();
        return exists != 0 ? new Audition(raw) : (Audition?)null;
      }
    }

    /// <summary>Caps the World queries of each update: at least 16, and at first 256.</summary>
    public void SetBudget(int queries) {
      using (var own = Handle.Write()) Native.auteur_camera_set_budget(own, queries).Check();
    }

    /// <summary>Up to eight at once: a ninth replaces the one nearest to its end.</summary>
    public void Shake(Impulse impulse) {
      var raw = impulse.Raw;
      using (var own = Handle.Write()) Native.auteur_camera_shake(own, &raw).Check();
    }

    /// <summary>
    /// Films one frame, without allocating. <paramref name="dt"/> is the seconds of game time since the last, and
    /// <paramref name="realDt"/> those of real time if they differ. If one of the world's delegates throws, the frame
    /// is finished as if all were blocked, and that exception is then thrown from here.
    /// </summary>
    public void Update(World world, Stage stage, Director director, double dt, double? realDt = null) {
      auteur_status status;
      using (Lease own = Handle.Write(), level = HandleOf(world, nameof(world)).Read(), on = Reading(stage),
                   by = HandleOf(director, nameof(director)).Write())
        status = Native.auteur_camera_update(own, level, on, by, dt, realDt ?? dt);
      GC.KeepAlive(world);
      Callbacks.Rethrow();
      status.Check();
    }

    /// <summary>
    /// Draws the last update: the forecasts, the plan and its rivals, the lines of sight and the frame.
    /// </summary>
    public void Sketch(SketchLine line) {
      GCHandle user = GCHandle.Alloc(line ?? throw new ArgumentNullException(nameof(line)));
      try {
        using (var own = Handle.Read()) Native.auteur_camera_sketch(own, Callbacks.Line, (IntPtr)user).Check();
      } finally {
        user.Free();
      }
      Callbacks.Rethrow();
    }

    /// <summary>
    /// Starts a trial of the shot, in place of any other. Later updates run it on what is left of their budget, and a
    /// cut to the same id starts from the pose that it found.
    /// </summary>
    public void Audition(Shot shot) {
      using (Lease own = Handle.Write(), tried = HandleOf(shot, nameof(shot)).Read())
        Native.auteur_camera_audition(own, tried).Check();
    }

    /// <summary>
    /// Records every later update, for <c>auteur inspect</c> to play back without the game. The camera starts afresh,
    /// with a cut.
    /// </summary>
    public void StartRecording() {
      using (var own = Handle.Write()) Native.auteur_camera_start_recording(own).Check();
    }

    /// <summary>Stops recording. What was recorded can still be drained.</summary>
    public void StopRecording() {
      using (var own = Handle.Write()) Native.auteur_camera_stop_recording(own).Check();
    }

    /// <summary>
    /// Writes what was recorded since the last drain. If the stream throws, the bytes are kept for the next.
    /// </summary>
    public void DrainRecording(Stream stream) {
      if (stream == null) throw new ArgumentNullException(nameof(stream));
      using (var own = Handle.Write()) {
        Native.auteur_camera_drain_recording(own, out IntPtr start, out UIntPtr length).Check();
        int total = checked(unwritten + (int)length);
        if (total > recorded.Length) Array.Resize(ref recorded, Math.Max(total, 2 * recorded.Length));
        if (total > unwritten) Marshal.Copy(start, recorded, unwritten, total - unwritten);
        unwritten = total;
        stream.Write(recorded, 0, total);
        unwritten = 0;
      }
    }
  }
}
