// C# makes a struct by zeroing it. So each struct with settings wraps its C twin, and takes a `size` of 0 to mean the
// library's defaults: `default(T)`, `new T()` and an array's elements are all right.
using System;
using System.Collections.Generic;

namespace Auteur {
  /// <summary>
  /// An engine's conventions, for every place, pose, size and yaw. Settings stay in metres. The default is glTF's.
  /// </summary>
  public unsafe struct Axes {
    auteur_axes raw;

    internal Axes(auteur_axes raw) { this.raw = raw; }

    /// <summary>Which way is up.</summary>
    public Vec3 Up { get => Raw.up; set { raw = Raw; raw.up = value; } }
    /// <summary>The way that a body with yaw 0 faces. Yaw turns about Up, as the engine's own rotations do.</summary>
    public Vec3 Forward { get => Raw.forward; set { raw = Raw; raw.forward = value; } }
    /// <summary>Whether the axes are left-handed.</summary>
    public bool LeftHanded { get => Raw.left_handed != 0; set { raw = Raw; raw.left_handed = value ? 1 : 0; } }
    /// <summary>100 for centimetres.</summary>
    public double UnitsPerMetre { get => Raw.units_per_metre; set { raw = Raw; raw.units_per_metre = value; } }
    /// <summary>Where a camera looks, in its own space.</summary>
    public Vec3 CameraForward { get => Raw.camera_forward; set { raw = Raw; raw.camera_forward = value; } }
    /// <summary>The top of the frame, in a camera's own space.</summary>
    public Vec3 CameraUp { get => Raw.camera_up; set { raw = Raw; raw.camera_up = value; } }

    /// <summary>Y up, Z forward, left-handed.</summary>
    public static Axes Unity => Of(AxesPreset.Unity);
    /// <summary>Z up, X forward, left-handed, in centimetres.</summary>
    public static Axes Unreal => Of(AxesPreset.Unreal);
    /// <summary>Y up, -Z forward.</summary>
    public static Axes Godot => Of(AxesPreset.Godot);
    /// <summary>Z up, -Y forward.</summary>
    public static Axes Blender => Of(AxesPreset.Blender);

    static Axes Of(AxesPreset preset) {
      var own = default(Axes).Raw;
      Native.auteur_axes_preset((int)preset, &own).Check();
      return new Axes(own);
    }

    internal auteur_axes Raw {
      get {
        var own = raw;
        if (own.size == 0) Native.auteur_axes_default(&own, (UIntPtr)sizeof(auteur_axes)).Check();
        return own;
      }
    }
  }

  internal enum AxesPreset { Gltf, Unity, Unreal, Godot, Blender }

  /// <summary>An actor or a prop at one moment.</summary>
  public unsafe struct Body {
    auteur_body raw;

    internal Body(auteur_body raw) { this.raw = raw; }

    /// <summary>The point between the feet.</summary>
    public Vec3 Feet { get => Raw.feet; set { raw = Raw; raw.feet = value; } }
    /// <summary>Degrees about the up axis.</summary>
    public double Yaw { get => Raw.yaw; set { raw = Raw; raw.yaw = value; } }
    /// <summary>Above 0. By default 1.75.</summary>
    public double Height { get => Raw.height; set { raw = Raw; raw.height = value; } }
    /// <summary>Above 0: half the body's width. By default 0.25.</summary>
    public double Radius { get => Raw.radius; set { raw = Raw; raw.radius = value; } }
    /// <summary>Between the eyes. If null, 92% of the height above the feet.</summary>
    public Vec3? Head {
      get => Raw.has_head != 0 ? Raw.head : (Vec3?)null;
      set { raw = Raw; raw.has_head = value.HasValue ? 1 : 0; raw.head = value.GetValueOrDefault(); }
    }

    internal auteur_body Raw {
      get {
        var own = raw;
        if (own.size == 0) Native.auteur_body_default(&own, (UIntPtr)sizeof(auteur_body)).Check();
        return own;
      }
    }
  }

  /// <summary>The kind of scene that an event belongs to.</summary>
  public enum Scenery {
    /// <summary>People talk.</summary>
    Dialogue = 1,
    /// <summary>People do things.</summary>
    Action,
    /// <summary>It suits either.</summary>
    Both,
  }

  /// <summary>The kind of thing that is done.</summary>
  public enum ActionKind {
    /// <summary>Done with the body.</summary>
    Physical = 1,
    /// <summary>Thought or felt.</summary>
    Mental,
    /// <summary>A state that holds.</summary>
    Predicate,
  }

  /// <summary>How something is done, each number from -1 to 1. The style fills in what is null.</summary>
  public struct Manner {
    /// <summary>The kind of scene.</summary>
    public Scenery? Scenery;
    /// <summary>The kind of action.</summary>
    public ActionKind? Kind;
    /// <summary>From done at a distance to done close up.</summary>
    public double? Closeness;
    /// <summary>From isolated or humiliated to mighty.</summary>
    public double? Might;
    /// <summary>How much the audience should feel it.</summary>
    public double? Involvement;
    /// <summary>From calm to hectic.</summary>
    public double? Agitation;
    /// <summary>From grave to tense.</summary>
    public double? Excitement;
  }

  /// <summary>Something that happens in the story.</summary>
  public unsafe struct AuteurEvent {
    auteur_event raw;

    /// <summary>Who does it.</summary>
    public ActorId Subject { get => new ActorId(Raw.subject); set { raw = Raw; raw.subject = value.Value; } }
    /// <summary>On the stage's clock. Announcing an event early lets the camera be there first.</summary>
    public double Start { get => Raw.start; set { raw = Raw; raw.start = value; } }
    /// <summary>By default, never.</summary>
    public double End { get => Raw.end; set { raw = Raw; raw.end = value; } }
    /// <summary>From 0 to 1. By default 0.5.</summary>
    public double Importance { get => Raw.importance; set { raw = Raw; raw.importance = value; } }
    /// <summary>A word such as "say" or "attack". One that the style lacks is a neutral physical action.</summary>
    public string Action { get; set; }
    /// <summary>Up to <see cref="MaxTargets"/>, or null for none. The line of action runs to the first.</summary>
    public IReadOnlyList<ActorId> Targets { get; set; }
    /// <summary>How it is done.</summary>
    public Manner Manner;

    /// <summary>The most targets of one event.</summary>
    public const int MaxTargets = 7;

    internal auteur_event Pack(byte* action) {
      var own = Raw;
      own.action = (IntPtr)action;
      // The library refuses a count that is too high.
      own.target_count = Targets?.Count ?? 0;
      for (int i = 0; i < Math.Min(own.target_count, MaxTargets); ++i) own.targets[i] = Targets[i].Value;
      own.scenery = (int)Manner.Scenery.GetValueOrDefault();
      own.kind = (int)Manner.Kind.GetValueOrDefault();
      own.closeness = Manner.Closeness;
      own.might = Manner.Might;
      own.involvement = Manner.Involvement;
      own.agitation = Manner.Agitation;
      own.excitement = Manner.Excitement;
      return own;
    }

    internal auteur_event Raw {
      get {
        var own = raw;
        if (own.size == 0) Native.auteur_event_default(&own, (UIntPtr)sizeof(auteur_event)).Check();
        return own;
      }
    }
  }

  /// <summary>Something that the player should notice. Its position and lengths are in the stage's Axes.</summary>
  public unsafe struct Hint {
    auteur_hint raw;

    /// <summary>The middle of a sphere round it.</summary>
    public Vec3 Position { get => Raw.position; set { raw = Raw; raw.position = value; } }
    /// <summary>That sphere's radius, above 0.</summary>
    public double Radius { get => Raw.radius; set { raw = Raw; raw.radius = value; } }
    /// <summary>How near the subject must come, above 0.</summary>
    public double Influence { get => Raw.influence; set { raw = Raw; raw.influence = value; } }
    /// <summary>How much it matters, from 0 (not at all) to 1.</summary>
    public double Contribution { get => Raw.contribution; set { raw = Raw; raw.contribution = value; } }
    /// <summary>The contribution lost each second, from when the subject first comes upon it.</summary>
    public double Decay { get => Raw.decay; set { raw = Raw; raw.decay = value; } }
    /// <summary>Whether it counts while a wall hides it from the subject.</summary>
    public bool ThroughWalls { get => Raw.through_walls != 0; set { raw = Raw; raw.through_walls = value ? 1 : 0; } }
    /// <summary>Whether the camera goes round what hides it, and gives it up if it cannot.</summary>
    public bool MustBeVisible {
      get => Raw.must_be_visible != 0;
      set { raw = Raw; raw.must_be_visible = value ? 1 : 0; }
    }

    internal auteur_hint Raw {
      get {
        var own = raw;
        if (own.size == 0) Native.auteur_hint_default(&own, (UIntPtr)sizeof(auteur_hint)).Check();
        return own;
      }
    }
  }
}
