using System;

namespace Auteur {
  /// <summary>The first surface within the length along a unit direction, or null.</summary>
  public delegate Hit? RaycastQuery(Vec3 from, Vec3 direction, double length, Mask mask);
  /// <summary>Whether a surface touches the sphere.</summary>
  public delegate bool OverlapsQuery(Vec3 centre, double radius, Mask mask);
  /// <summary>Whether a surface lies between the two points.</summary>
  public delegate bool BlockedQuery(Vec3 from, Vec3 to, Mask mask);

  public unsafe partial class World {
    internal readonly RaycastQuery OnRaycast;
    internal readonly OverlapsQuery OnOverlaps;
    internal readonly BlockedQuery OnBlocked;
    readonly CallbackTarget target;

    /// <summary>A world with nothing in it.</summary>
    public World() { Create(new auteur_world_def()); }

    /// <summary>
    /// A world that the game answers for. The delegates run inside <see cref="AuteurCamera.Update"/>, on its thread.
    /// Without <paramref name="blocked"/>, the raycast does that job too.
    /// </summary>
    public World(RaycastQuery raycast, OverlapsQuery overlaps, BlockedQuery blocked = null) {
      OnRaycast = Given(raycast, nameof(raycast));
      OnOverlaps = Given(overlaps, nameof(overlaps));
      OnBlocked = blocked;
      target = new CallbackTarget(this);
      Create(new auteur_world_def {
        user = target.User, raycast = Callbacks.Raycast, overlaps = Callbacks.Overlaps,
        blocked = blocked != null ? Callbacks.Blocked : IntPtr.Zero,
      });
    }

    void Create(auteur_world_def def) {
      def.size = (uint)sizeof(auteur_world_def);
      IntPtr made;
      Native.auteur_world_create(&def, &made).Check();
      Own(made, Native.auteur_world_destroy);
    }
  }
}
