using System;
using System.Runtime.InteropServices;

namespace Auteur {
  /// <summary>What a surface stops. A query meets the surfaces that share a bit with its own mask.</summary>
  [Flags]
  public enum Mask : uint {
    /// <summary>Foliage has only this bit.</summary>
    BlocksView = 1,
    /// <summary>Glass has only this bit.</summary>
    BlocksCamera = 2,
    /// <summary>A wall has both.</summary>
    Solid = BlocksView | BlocksCamera,
  }

  /// <summary>Where a ray meets a surface.</summary>
  public struct Hit {
    /// <summary>From the start of the ray.</summary>
    public double Distance;
    /// <summary>Unit length, to either side of the surface.</summary>
    public Vec3 Normal;
    /// <summary>The game's own name for this piece of the level. Auteur only hands it back.</summary>
    public ulong Object;
  }

  /// <summary>The first surface within the length along a unit direction, or null.</summary>
  public delegate Hit? RaycastQuery(Vec3 from, Vec3 direction, double length, Mask mask);
  /// <summary>Whether a surface touches the sphere.</summary>
  public delegate bool OverlapsQuery(Vec3 centre, double radius, Mask mask);
  /// <summary>Whether a surface lies between the two points.</summary>
  public delegate bool BlockedQuery(Vec3 from, Vec3 to, Mask mask);

  /// <summary>
  /// The level, as the game's physics sees it. Surfaces are two-sided, and may move between updates. Leave the actors
  /// out. The delegates run inside <see cref="AuteurCamera.Update"/>, on its thread.
  /// </summary>
  public sealed unsafe class World : AuteurObject {
    internal readonly RaycastQuery Raycast;
    internal readonly OverlapsQuery Overlaps;
    internal readonly BlockedQuery Blocked;

    /// <summary>A world with nothing in it.</summary>
    public World() { Create(); }

    /// <summary>
    /// A world that the game answers for. Without <paramref name="blocked"/>, the raycast does that job too.
    /// </summary>
    public World(RaycastQuery raycast, OverlapsQuery overlaps, BlockedQuery blocked = null) {
      Raycast = raycast ?? throw new ArgumentNullException(nameof(raycast));
      Overlaps = overlaps ?? throw new ArgumentNullException(nameof(overlaps));
      Blocked = blocked;
      Create();
    }

    void Create() {
      auteur_world_def def;
      Native.auteur_world_def_default(&def, (UIntPtr)sizeof(auteur_world_def)).Check();
      if (Raycast != null) def.raycast = Callbacks.Raycast;
      if (Overlaps != null) def.overlaps = Callbacks.Overlaps;
      if (Blocked != null) def.blocked = Callbacks.Blocked;
      // Weak, or a world whose delegates refer to its owner could never be collected.
      GCHandle user = GCHandle.Alloc(this, GCHandleType.WeakTrackResurrection);
      def.user = GCHandle.ToIntPtr(user);
      Native.auteur_world_create(&def, out IntPtr made).Check();
      Own(made, Destroyer(user));
    }

    static Action<IntPtr> Destroyer(GCHandle user) => world => {
      Native.auteur_world_destroy(world);
      user.Free();
    };
  }
}
